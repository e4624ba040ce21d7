#pragma once

#include "table/history.h"

namespace parlour {

/// A game of more than two may go on without those who have resigned, run out of time or forfeited.
[[nodiscard]] bool has_left(const History& history, Seat seat);
/// Those of `seats` who have not left.
[[nodiscard]] SeatSet remaining(const History& history, SeatSet seats);

}  // namespace parlour

#pragma once

#include "table/computer_seat.h"

namespace parlour {

/// Plays a game with no person in it to its end, on this thread and as fast as it will go.
/// `services` needs no worker. An engine that cannot move forfeits.
/// Throws Error if a seat is a person's, or one of Parlour's own players cannot move.
[[nodiscard]] Record play_out(Record record, Services services);

}  // namespace parlour

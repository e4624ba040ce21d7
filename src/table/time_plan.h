#pragma once

#include "table/history.h"

namespace parlour {

/// Among how many moves a seat that is to move should share the time that it has left.
[[nodiscard]] int moves_expected(const Standing& now, Seat seat);

/// How long the computer in `seat` should think now: `most`, or less if its own clock is short, or
/// if the computers would otherwise keep a person waiting for more than `longest_wait` in all.
[[nodiscard]] Duration time_for_move(const History& history, Seat seat, Duration most,
                                     std::optional<Duration> longest_wait);

}  // namespace parlour

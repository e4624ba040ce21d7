#pragma once

#include "core/outcome.h"

/// Chances are the points to expect, where a win is 1 and a draw a half.
namespace parlour::coach {

/// Turns the first seat's chances into `seat`'s, and back.
[[nodiscard]] inline double for_seat(Seat seat, double chances) {
    return seat == 0 ? chances : 1 - chances;
}

/// The first seat's.
[[nodiscard]] inline double points_of(const Outcome& outcome) {
    if (outcome.winners.empty()) return 0.5;
    return outcome.winners.contains(0) ? 1 : 0;
}

}  // namespace parlour::coach

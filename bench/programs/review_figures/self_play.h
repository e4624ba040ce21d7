#pragma once

#include "table/history.h"

namespace parlour::figures {

/// It gains a millisecond at each look, which a search takes every 256 nodes. So figures repeat.
[[nodiscard]] Clock counting_clock();

/// Takes one step for the seat to move, at a level below the top.
void play_a_move(History& game, int level, Random& random);

/// For `seat`: 1, a half or 0. A game that is not over counts as a draw.
[[nodiscard]] double points_in(const Standing& ended, Seat seat);

}  // namespace parlour::figures

#pragma once

#include <algorithm>

namespace parlour::four_in_a_row {

/// How a game ends with best play, for one seat: 0 for a draw, 1 for a win with its last disc, 2
/// with the one before, and so on. A loss is the negative of the winner's score.
using Score = int;

/// For a winning move that is made when `empties` cells are empty. With none, it is a draw.
[[nodiscard]] constexpr Score score_of_win(int empties) {
    return std::max(empties + 1, 0) / 2;
}

}  // namespace parlour::four_in_a_row

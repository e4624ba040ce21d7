#pragma once

#include "games/gomoku/engine/search_board.h"
#include "search/thinking.h"

namespace parlour::gomoku {

/// Looks for a win by continuous fours, each of which leaves a single reply. It gives the first
/// move and the value, and may miss a win but claims no false one. The mover must have no five or
/// fork, and must not be forced. The board is left as it was.
[[nodiscard]] std::optional<search::Rated<Point>> win_by_fours(SearchBoard& board,
                                                               Thinking& thinking);

}  // namespace parlour::gomoku

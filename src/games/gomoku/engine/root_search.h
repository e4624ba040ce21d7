#pragma once

#include "games/gomoku/engine/network.h"
#include "games/gomoku/engine/search_board.h"
#include "games/gomoku/engine/shared_table.h"
#include "search/thinking.h"

namespace parlour::gomoku {

/// How a search is held back, apart from its budget.
struct Style {
    int depth = 60;             ///< In moves.
    int breadth = most_points;  ///< How many moves it considers, from the likeliest down.
    /// Each move seems better than it is by up to this much.
    search::Value noise = 0;
    bool hunts_fours = true;
};

/// The best move that the budget can find, on as many threads as the thinking has. The board must
/// hold a stone and an empty point.
[[nodiscard]] search::Rated<Point> best_move(SearchBoard& board, const Network& network,
                                             SharedTable& table, Thinking& thinking,
                                             Style style = {});

}  // namespace parlour::gomoku

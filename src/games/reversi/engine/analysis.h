#pragma once

#include "games/reversi/engine/patterns.h"
#include "games/reversi/engine/shared_table.h"
#include "search/thinking.h"

namespace parlour::reversi::engine {

/// How far an analysis goes if the budget allows. By default, until the result is certain.
struct Reach {
    int depth = area;
    /// With this many empty cells or fewer it goes to the end, whatever `depth` says.
    int exact_empties = area;
    /// Until it sees the end, each move seems better than it is by up to this much.
    Score noise = 0;
};

struct Verdict {
    Square move = no_square;
    Score score = 0;
    int depth = 0;  ///< Of the deepest search that was finished, as in Node.
    bool exact = false;
};

/// Searches ever deeper, on the budget's threads. The mover must have a move.
[[nodiscard]] Verdict analyse(Bitboard board, const Reach& reach, const Weights& weights,
                              SharedTable& table, Thinking& thinking);
/// The same with the built-in weights, and a table that suits the task and the budget.
[[nodiscard]] Verdict analyse(Bitboard board, const Reach& reach, Thinking& thinking);

[[nodiscard]] const Weights& built_in_weights();

}  // namespace parlour::reversi::engine

#pragma once

#include "games/reversi/board.h"
#include "search/thinking.h"

namespace parlour::reversi {

struct Solution {
    Cell move;
    /// The mover's final lead with best play, the empty cells going to the winner.
    int margin = 0;
    /// If not, time ran out once the result was known, and only the margin's sign holds.
    bool exact = false;
};

/// Searches to the end of the game: for the result first, then for the margin. `guess` is a legal
/// move, tried first and kept if none is better. There may be at most EndBoard::most_holes empty
/// cells. Empty if the budget ends before the result is known.
[[nodiscard]] std::optional<Solution> solve(const Board& board, Cell guess, Thinking& thinking);

}  // namespace parlour::reversi

#pragma once

#include "games/reversi/board.h"
#include "search/thinking.h"

namespace parlour::reversi {

struct Ending {
    Cell move;
    /// The mover's final lead with best play, the empty cells going to the winner.
    int margin = 0;
    /// If not, time ran out once the result was known, and only the margin's sign holds.
    bool exact = false;
};

/// Searches a board of any size to the end: for the result first, then for the margin. `guess` is a
/// legal move, tried first and kept if none is better. There may be at most EndBoard::most_holes
/// empty cells. Empty if the budget ends before the result is known.
[[nodiscard]] std::optional<Ending> search_to_end(const Board& board, Cell guess,
                                                  Thinking& thinking);

}  // namespace parlour::reversi

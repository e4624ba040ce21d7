#pragma once

#include "games/reversi/board.h"

namespace parlour::reversi {

/// The corners where the seat could place a disc if it were its turn.
[[nodiscard]] std::vector<Cell> corners_open_to(const Board& board, Seat seat);
[[nodiscard]] bool is_corner(const Board& board, Cell cell);
[[nodiscard]] bool borders_an_empty_cell(const Board& board, Cell cell);

/// What one move leads to, in the terms that a player counts.
struct Prospect {
    /// `move` must be among the board's moves.
    Prospect(const Board& board, Cell move);

    Cell cell;
    Board after;
    int replies = 0;
    int own_moves = 0;  ///< As if the mover were to move again.
    int frontier = 0;   ///< The mover's discs that border an empty cell.
    /// Whether the other seat can take a corner that it could not take before.
    bool opens_a_corner = false;
};

/// Of each of the mover's moves.
[[nodiscard]] std::vector<Prospect> prospects_of(const Board& board);

}  // namespace parlour::reversi

#pragma once

#include "games/common/board/cell_set.h"
#include "games/filler/board.h"

namespace parlour::filler {

/// How a seat stands against all its rivals.
struct Claim {
    int owned = 0;
    int nearer = 0;      ///< The free cells that it needs fewer moves for than any rival.
    CellSet walled_off;  ///< Those of them that no rival can ever reach.

    Claim(const Board& board, Seat seat, SeatSet playing);

    [[nodiscard]] int certain() const { return owned + walled_off.count(); }
    [[nodiscard]] int likely() const { return owned + nearer; }
};

}  // namespace parlour::filler

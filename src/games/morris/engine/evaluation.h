#pragma once

#include "games/morris/board.h"
#include "search/value.h"

namespace parlour::morris {

/// The points where the seat could close a mill if it were its turn.
[[nodiscard]] Points closing_points(const Board& board, Seat seat);
/// Men, and their room to slide.
[[nodiscard]] search::Value strength(const Board& board, Seat seat);
/// For the seat to move.
[[nodiscard]] search::Value evaluate(const Board& board);

}  // namespace parlour::morris

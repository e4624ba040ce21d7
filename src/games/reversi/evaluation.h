#pragma once

#include "games/reversi/board.h"
#include "search/value.h"

namespace parlour::reversi {

/// No estimate is larger, so a finished game can be rated above them all.
inline constexpr search::Value largest_estimate = 18000;

/// How the mover stands, by mobility, corners and stable discs.
[[nodiscard]] search::Value estimate(const Board& board);

/// Discs of the seat that can never be turned: those in a staircase that rests on a corner.
[[nodiscard]] Rows stable_discs(const Board& board, Seat seat);

/// What a cell is worth by its place alone: much for a corner, and less than nothing beside one.
[[nodiscard]] search::Value place_value(int side, Cell cell);

}  // namespace parlour::reversi

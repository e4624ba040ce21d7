#pragma once

#include <cstdlib>
#include <optional>

#include "core/cell.h"

namespace parlour {

/// How many steps across and down lie between two cells of an open board.
[[nodiscard]] inline int walking_distance(Cell one, Cell other) {
    return std::abs(one.x - other.x) + std::abs(one.y - other.y);
}

/// The direction of a step; empty if the cells are not adjacent.
[[nodiscard]] constexpr std::optional<Direction> direction_between(Cell from, Cell to) {
    for (const Direction direction : directions) {
        if (from + offset(direction) == to) return direction;
    }
    return std::nullopt;
}

/// 0 or 1, as a cell's colour on a chessboard. Every step changes it.
[[nodiscard]] constexpr int parity_of(Cell cell) {
    return (cell.x + cell.y) % 2;
}

}  // namespace parlour

#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "core/cell.h"

/// Sets of cells as one word a row, so that a whole row is handled at a time on any board.
namespace parlour::reversi {

inline constexpr int largest_side = 30;

/// Bit x stands for column x.
using Row = std::uint32_t;
/// The two spare rows and columns stay empty. Indices wrap round into them, so a look one cell
/// beyond the board needs no test.
using Rows = std::array<Row, largest_side + 2>;

[[nodiscard]] constexpr Row row_at(const Rows& rows, int y) {
    return rows[y & 31];
}

[[nodiscard]] constexpr bool holds(const Rows& rows, Cell cell) {
    return (row_at(rows, cell.y) >> (cell.x & 31) & 1U) != 0;
}

constexpr void toggle(Rows& rows, Cell cell) {
    rows[cell.y] ^= Row{1} << cell.x;
}

/// Rows y and y + 1. Sides are even, so a loop can take the rows two at a time.
[[nodiscard]] constexpr std::uint64_t two_rows(const Rows& rows, int y) {
    return std::uint64_t{rows[y + 1]} << 32 | rows[y];
}

[[nodiscard]] constexpr int count(const Rows& rows, int side) {
    int total = 0;
    for (int y = 0; y < side; y += 2) total += std::popcount(two_rows(rows, y));
    return total;
}

/// Counting from 0, row by row. There must be so many.
[[nodiscard]] constexpr Cell nth_cell(const Rows& rows, int index) {
    for (int y = 0;; y += 2) {
        for (std::uint64_t rest = two_rows(rows, y); rest != 0; rest &= rest - 1) {
            if (index-- > 0) continue;
            const int place = std::countr_zero(rest);
            return {place % 32, y + place / 32};
        }
    }
}

/// Row by row.
constexpr void for_each_cell(const Rows& rows, int side, auto visit) {
    for (int y = 0; y < side; ++y) {
        for (Row rest = rows[y]; rest != 0; rest &= rest - 1) {
            visit(Cell{std::countr_zero(rest), y});
        }
    }
}

}  // namespace parlour::reversi

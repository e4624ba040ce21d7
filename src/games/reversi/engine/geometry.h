#pragma once

#include <array>

#include "games/reversi/engine/bitboard.h"

/// Lines and regions of the standard board, as sets of squares.
namespace parlour::reversi::engine {

inline constexpr int axis_count = 4;
using ByAxis = std::array<Bits, axis_count>;

inline constexpr std::array<Cell, axis_count> axis_offsets{{{1, 0}, {0, 1}, {1, 1}, {-1, 1}}};
/// The same, as differences of squares.
alignas(32) inline constexpr ByAxis axis_steps{1, side, side + 1, side - 1};
/// The squares that have a neighbour on both sides along the axis, and so can be turned along it.
alignas(32) inline constexpr ByAxis axis_interiors{
    inner_columns, inner_rows, (inner_columns & inner_rows), (inner_columns & inner_rows)};

/// From a square to the edge, without the square: towards higher numbers, and towards lower.
struct alignas(64) Rays {
    ByAxis up;
    ByAxis down;
};

[[nodiscard]] constexpr Bits ray(Cell from, Cell offset) {
    const Cell next = from + offset;
    if (next.x < 0 || next.x >= side || next.y < 0 || next.y >= side) return 0;
    return bit(square_of(next)) | ray(next, offset);
}

inline constexpr auto rays = [] {
    std::array<Rays, area> all{};
    for (Square square = 0; square < area; ++square) {
        for (int axis = 0; axis < axis_count; ++axis) {
            all[square].up[axis] = ray(cell_of(square), axis_offsets[axis]);
            all[square].down[axis] = ray(cell_of(square), axis_offsets[axis] * -1);
        }
    }
    return all;
}();

/// The discs that the mover turns along a line of eight with no other empty cell, by the place
/// of the move and the mover's discs.
inline constexpr auto flips_in_full_line = [] {
    std::array<std::array<std::uint8_t, 1 << side>, side> counts{};
    for (int place = 0; place < side; ++place) {
        for (unsigned own = 0; own < 1U << side; ++own) {
            const auto above = static_cast<std::uint8_t>(own >> (place + 1));
            const auto below = static_cast<std::uint8_t>(own << (side - place));
            counts[place][own] = static_cast<std::uint8_t>(std::countr_zero(above) % side +
                                                           std::countl_zero(below) % side);
        }
    }
    return counts;
}();

inline constexpr std::array<Bits, 4> quarters{0x0f0f0f0f, 0xf0f0f0f0, 0x0f0f0f0f00000000,
                                              0xf0f0f0f000000000};
inline constexpr auto quarter_of = [] {
    std::array<Bits, area> all{};
    for (Square square = 0; square < area; ++square) {
        const Cell cell = cell_of(square);
        all[square] = quarters[cell.y / (side / 2) * 2 + cell.x / (side / 2)];
    }
    return all;
}();

/// The three squares round each corner.
inline constexpr Bits beside_corners = 0x42c300000000c342;

}  // namespace parlour::reversi::engine

#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <optional>
#include <string>

#include "core/grid.h"

/// The board's 24 points and the lines that join them.
namespace parlour::morris {

/// Numbered row by row from the top left.
using Point = std::int8_t;
inline constexpr int point_count = 24;

/// A set of points, one bit each. Iterating over it visits them in order.
struct Points {
    std::uint32_t bits = 0;

    [[nodiscard]] static constexpr Points of(auto... points) { return {((1U << points) | ...)}; }

    [[nodiscard]] constexpr bool contains(Point point) const { return (bits >> point & 1U) != 0; }
    [[nodiscard]] constexpr bool contains(Points other) const { return (other - *this).empty(); }
    [[nodiscard]] constexpr bool empty() const { return bits == 0; }
    [[nodiscard]] constexpr int size() const { return std::popcount(bits); }

    constexpr Points operator|(Points other) const { return {bits | other.bits}; }
    constexpr Points operator&(Points other) const { return {bits & other.bits}; }
    constexpr Points operator-(Points other) const { return {bits & ~other.bits}; }
    constexpr Points& operator|=(Points other) { return *this = *this | other; }
    constexpr Points& operator-=(Points other) { return *this = *this - other; }
    bool operator==(const Points&) const = default;

    struct Iterator {
        std::uint32_t left;

        constexpr Point operator*() const { return static_cast<Point>(std::countr_zero(left)); }
        constexpr void operator++() { left &= left - 1; }
        bool operator==(const Iterator&) const = default;
    };
    [[nodiscard]] constexpr Iterator begin() const { return {bits}; }
    [[nodiscard]] static constexpr Iterator end() { return {0}; }
};

inline constexpr Points all_points{(1U << point_count) - 1};

inline constexpr Size grid_size{7, 7};
// clang-format off
inline constexpr std::array<Cell, point_count> point_cells{{
    {0, 0},                 {3, 0},                 {6, 0},
            {1, 1},         {3, 1},         {5, 1},
                    {2, 2}, {3, 2}, {4, 2},
    {0, 3}, {1, 3}, {2, 3},         {4, 3}, {5, 3}, {6, 3},
                    {2, 4}, {3, 4}, {4, 4},
            {1, 5},         {3, 5},         {5, 5},
    {0, 6},                 {3, 6},                 {6, 6}}};
// clang-format on

/// Three points in a row. One seat's men on all three make a mill.
struct Line {
    Point first;
    Point middle;
    Point last;
    Points points = Points::of(first, middle, last);
};

// clang-format off
inline constexpr std::array<Line, 16> lines{{
    {0, 1, 2},    {3, 4, 5},    {6, 7, 8},    {9, 10, 11},   // Across.
    {12, 13, 14}, {15, 16, 17}, {18, 19, 20}, {21, 22, 23},
    {0, 9, 21},   {3, 10, 18},  {6, 11, 15},  {1, 4, 7},     // Down.
    {16, 19, 22}, {8, 12, 17},  {5, 13, 20},  {2, 14, 23}}};
// clang-format on

/// By point: those one step along a line.
inline constexpr auto adjacent = [] {
    std::array<Points, point_count> table{};
    for (const Line& line : lines) {
        table[line.first] |= Points::of(line.middle);
        table[line.middle] |= Points::of(line.first, line.last);
        table[line.last] |= Points::of(line.middle);
    }
    return table;
}();

/// Those of `men` that stand in a mill.
[[nodiscard]] constexpr Points in_mills(Points men) {
    Points found;
    for (const Line& line : lines) {
        if (men.contains(line.points)) found |= line.points;
    }
    return found;
}

/// As on a chessboard, a1 is at the bottom left.
[[nodiscard]] std::string point_name(Point point);
[[nodiscard]] std::optional<Point> find_point(std::string_view name);

}  // namespace parlour::morris

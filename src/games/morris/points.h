#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <optional>
#include <string>

#include "core/grid.h"

/// The board's 24 points and the lines that join them.
namespace parlour::morris {

/// Numbered clockwise from the top left of each square, and from the outer square inwards.
using Point = std::int8_t;
inline constexpr int point_count = 24;
inline constexpr int square_points = 8;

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
    {0, 0}, {3, 0}, {6, 0}, {6, 3}, {6, 6}, {3, 6}, {0, 6}, {0, 3},
    {1, 1}, {3, 1}, {5, 1}, {5, 3}, {5, 5}, {3, 5}, {1, 5}, {1, 3},
    {2, 2}, {3, 2}, {4, 2}, {4, 3}, {4, 4}, {3, 4}, {2, 4}, {2, 3}}};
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
    {0, 1, 2},  {8, 9, 10},  {16, 17, 18}, {7, 15, 23},   // Across.
    {19, 11, 3}, {22, 21, 20}, {14, 13, 12}, {6, 5, 4},
    {0, 7, 6},  {8, 15, 14}, {16, 23, 22}, {1, 9, 17},    // Down.
    {21, 13, 5}, {18, 19, 20}, {10, 11, 12}, {2, 3, 4}}};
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

/// By point: the line across and the line down.
inline constexpr auto lines_through = [] {
    std::array<std::array<Points, 2>, point_count> table{};
    for (const Line& line : lines) {
        const bool across = point_cells[line.first].y == point_cells[line.last].y;
        for (const Point point : line.points) table[point][across ? 0 : 1] = line.points;
    }
    return table;
}();

// Each square is a byte, so a few shifts move all the men at once.

/// The middles of the squares' sides, where the four spokes cross them.
inline constexpr Points middles{0xaaaaaa};

[[nodiscard]] constexpr Points clockwise(Points men) {
    return {(men.bits << 1 & 0xfefefe) | (men.bits >> 7 & 0x010101)};
}
[[nodiscard]] constexpr Points anticlockwise(Points men) {
    return {(men.bits >> 1 & 0x7f7f7f) | (men.bits << 7 & 0x808080)};
}
[[nodiscard]] constexpr Points inwards(Points men) {
    return Points{men.bits << square_points} & middles;
}
[[nodiscard]] constexpr Points outwards(Points men) {
    return Points{men.bits >> square_points} & middles;
}

/// The points that are one step from any of `men`.
[[nodiscard]] constexpr Points next_to(Points men) {
    return clockwise(men) | anticlockwise(men) | inwards(men) | outwards(men);
}

/// Those of `men` that stand in a mill.
[[nodiscard]] constexpr Points in_mills(Points men) {
    const Points sides = men & middles & clockwise(men) & anticlockwise(men);
    const Points spokes = men & inwards(men) & outwards(men);
    return sides | clockwise(sides) | anticlockwise(sides) | spokes | inwards(spokes) |
           outwards(spokes);
}

/// As on a chessboard, a1 is at the bottom left.
[[nodiscard]] std::string point_name(Point point);
[[nodiscard]] std::optional<Point> find_point(std::string_view name);

}  // namespace parlour::morris

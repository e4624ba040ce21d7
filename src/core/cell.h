#pragma once

#include <array>
#include <compare>
#include <optional>
#include <string>
#include <string_view>

namespace parlour {

/// A place on a grid, from 0 at the top left; also the offset between two places.
struct Cell {
    int x = 0;
    int y = 0;

    constexpr Cell operator+(Cell other) const { return {x + other.x, y + other.y}; }
    constexpr Cell operator-(Cell other) const { return {x - other.x, y - other.y}; }
    constexpr Cell operator*(int factor) const { return {x * factor, y * factor}; }
    auto operator<=>(const Cell&) const = default;
};

[[nodiscard]] constexpr bool within_radius(Cell one, Cell other, int radius) {
    const Cell gap = one - other;
    return gap.x * gap.x + gap.y * gap.y <= radius * radius;
}

/// Clockwise, as seen on the screen.
enum class Direction { up, right, down, left };
inline constexpr std::array directions{Direction::up, Direction::right, Direction::down,
                                       Direction::left};

inline constexpr std::array<Cell, 4> adjacent_offsets{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}};
inline constexpr std::array<Cell, 8> neighbour_offsets{
    {{-1, -1}, {0, -1}, {1, -1}, {-1, 0}, {1, 0}, {-1, 1}, {0, 1}, {1, 1}}};

[[nodiscard]] constexpr Cell offset(Direction direction) {
    return adjacent_offsets[static_cast<int>(direction)];
}
/// Negative quarter turns go anticlockwise.
[[nodiscard]] constexpr Direction turned(Direction direction, int quarter_turns) {
    return static_cast<Direction>((static_cast<int>(direction) + quarter_turns) & 3);
}
/// "up", "right", "down" or "left".
[[nodiscard]] std::string_view direction_name(Direction direction);

/// a…z, aa, ab… for 0, 1, 2…
[[nodiscard]] std::string letters(int index);
/// The usual notation: the column's letters, then the row's number from 1 at the top.
[[nodiscard]] std::string cell_name(Cell cell);
/// Reads what cell_name() writes. The cell may be off the board.
[[nodiscard]] std::optional<Cell> parse_cell(std::string_view name);

}  // namespace parlour

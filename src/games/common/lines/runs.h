#pragma once

#include <span>
#include <vector>

#include "games/common/board/mark.h"

/// What the games of getting marks in a line share.
namespace parlour {

/// Across, down, and the two diagonals.
inline constexpr std::array<Cell, 4> line_steps{{{1, 0}, {0, 1}, {1, 1}, {1, -1}}};

enum class Edges { closed, joined };

/// An unbroken line of equal marks.
struct Run {
    Cell first;
    Cell step;
    int length = 0;

    /// From one end to the other.
    [[nodiscard]] std::vector<Cell> cells(Size size) const;

    bool operator==(const Run&) const = default;
};

/// The run that `mark` has, or would have, through `cell`. Joined edges need a square board, and a
/// run that goes right round counts each cell once.
[[nodiscard]] Run run_through(const Grid<Mark>& marks, Cell cell, Mark mark, Cell step,
                              Edges edges);
/// The longest of those runs on a board with closed edges; of equals, the first.
[[nodiscard]] Run longest_run(const Grid<Mark>& marks, Cell cell, Mark mark,
                              std::span<const Cell> steps = line_steps);

}  // namespace parlour

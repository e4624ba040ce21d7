#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <vector>

#include "core/grid.h"

/// What depends on the board's size alone: the rim, the pushes and the lines.
namespace parlour::quixo {

inline constexpr int smallest_side = 3;
inline constexpr int largest_side = 5;

/// A set of cells, one bit each.
using Cubes = std::uint32_t;

[[nodiscard]] constexpr Cubes cube_at(Cell cell) {
    return Cubes{1} << (cell.y * largest_side + cell.x);
}

/// Taking a cube out, and pushing it back in at an end of its row or column.
struct Push {
    Cell from;
    Cell to;
    Cell step;       ///< The way that the cubes between slide.
    Cubes span = 0;  ///< From `from` to `to`, both included.

    /// The cells must differ, and share a row or a column.
    Push(Cell taken, Cell end);

    /// What becomes of `cubes`. The cube that is pushed in is not among them.
    [[nodiscard]] Cubes slide(Cubes cubes) const {
        return (cubes & ~span) | (std::rotl(cubes & span, step.y * largest_side + step.x) & span);
    }
};

/// How many cubes of a set lie on each line, in four bits a line, so that all are added and
/// compared at once.
using Tally = std::uint64_t;

class Tray {
public:
    /// It lives as long as the program.
    [[nodiscard]] static const Tray& of_side(int side);

    [[nodiscard]] int side() const { return side_; }
    [[nodiscard]] Size size() const { return {side_, side_}; }
    [[nodiscard]] Cubes rim() const { return rim_; }
    [[nodiscard]] const std::vector<Push>& pushes() const { return pushes_; }
    /// Rows, columns and the two diagonals.
    [[nodiscard]] const std::vector<Cubes>& lines() const { return lines_; }

    [[nodiscard]] Tally tally(Cubes cubes) const {
        Tally sum = 0;
        for (int y = 0; y < side_; ++y) sum += row_tallies_[y][cubes >> y * largest_side & 31U];
        return sum;
    }
    /// The cells of every line on which `cubes` have at least `least`, which is positive.
    [[nodiscard]] Cubes lines_with(int least, Cubes cubes) const {
        constexpr Tally ones = 0x1111'1111'1111;
        Cubes cells = 0;
        // A count that is high enough carries into the top bit of its four.
        for (Tally rest = (tally(cubes) + (8 - least) * ones) & 8 * ones; rest != 0;
             rest &= rest - 1) {
            cells |= lines_[std::countr_zero(rest) / 4];
        }
        return cells;
    }
    [[nodiscard]] bool has_line(Cubes cubes) const { return lines_with(side_, cubes) != 0; }

private:
    explicit Tray(int side);
    void add_pushes(Cell from);
    void add_line(Cell first, Cell step);

    int side_;
    Cubes rim_ = 0;
    std::vector<Push> pushes_;
    std::vector<Cubes> lines_;
    std::array<std::array<Tally, 1 << largest_side>, largest_side> row_tallies_{};
};

}  // namespace parlour::quixo

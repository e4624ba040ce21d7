#pragma once

#include "core/random.h"
#include "games/common/board/cell_set.h"

/// A walled board is known by its floor: the set of its open cells.
namespace parlour {

/// `#` for a wall, and `.` for an open cell.
[[nodiscard]] std::vector<std::string> floor_rows(const CellSet& floor);

/// The cells of the floor that a walker on `start` can get to.
[[nodiscard]] CellSet reachable(const CellSet& floor, Cell start);
/// Whether a walker on `start` can get to every cell of the floor.
[[nodiscard]] bool is_connected(const CellSet& floor, Cell start);

/// A connected floor with short walls on about a fifth of the board. `kept_open` is not empty.
[[nodiscard]] CellSet random_floor(const CellSet& kept_open, Random& random);

/// How many steps each cell of a connected floor is from the nearest of `goals`.
[[nodiscard]] Grid<int> steps_to(const CellSet& goals, const CellSet& floor);

}  // namespace parlour

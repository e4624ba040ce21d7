#pragma once

#include "games/common/board/cell_set.h"

namespace parlour::light_cycles {

/// At most how many of the `free` cells a cycle on `from` can still ride through. It knows that a
/// chamber behind a door of one cell is entered for good, and that each step changes the colour of
/// the cell on a chessboard.
[[nodiscard]] int longest_ride(const CellSet& free, Cell from);

}  // namespace parlour::light_cycles

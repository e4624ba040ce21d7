#pragma once

#include "games/common/walking/layout.h"

/// A maze is known by its floor. It leads from the bottom left to the top right.
namespace parlour::labyrinth {

/// Reads rows of `#` and `.`, from a file or from write_maze(). Throws an Error that names the
/// line at fault, or says that there is no way out.
[[nodiscard]] CellSet read_maze(std::string_view text);
/// The rows, with `/` between them.
[[nodiscard]] std::string write_maze(const CellSet& floor);

}  // namespace parlour::labyrinth

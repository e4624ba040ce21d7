#pragma once

#include "core/options.h"
#include "games/common/walking/layout.h"

/// A maze is known by its floor. It leads from the bottom left to the top right.
namespace parlour::labyrinth {

/// Reads rows of `#` and `.`, from a file or from write_maze(). Throws an Error that names the
/// line at fault, or says that there is no way out.
[[nodiscard]] CellSet read_maze(std::string_view text);
/// The rows, with `/` between them.
[[nodiscard]] std::string write_maze(const CellSet& floor);

/// The built-in mazes of one size, or of "any".
[[nodiscard]] std::vector<CellSet> ready_made_mazes(std::string_view size);

/// The user's maze or a built-in one, with the dragon out of sight if there is room.
[[nodiscard]] std::string deal_maze(const Options& options, Random& random);

}  // namespace parlour::labyrinth

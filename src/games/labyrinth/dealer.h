#pragma once

#include "core/options.h"
#include "core/random.h"
#include "games/common/board/cell_set.h"

namespace parlour::labyrinth {

/// The built-in mazes of one size, or of "any".
[[nodiscard]] std::vector<CellSet> ready_made_mazes(std::string_view size);

/// The user's maze or a built-in one, with the dragon out of sight if there is room.
[[nodiscard]] std::string deal_maze(const Options& options, Random& random);

}  // namespace parlour::labyrinth

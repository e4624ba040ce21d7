#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/grid.h"

namespace parlour {

/// Reads what cell_name() writes. Throws Error.
[[nodiscard]] Cell read_cell_name(std::string_view name);
/// Throws Error too if the cell is off the board. `read_cell` reads the game's name for a cell.
[[nodiscard]] Cell read_cell_on(Size size, std::string_view name,
                                Cell (*read_cell)(std::string_view name) = read_cell_name);

[[nodiscard]] std::string cell_names(const std::vector<Cell>& cells,
                                     std::string_view separator = " ");

}  // namespace parlour

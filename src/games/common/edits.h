#pragma once

#include <optional>
#include <string_view>
#include <utility>
#include <vector>

#include "games/common/lines.h"

namespace parlour {

/// A change by hand to a board of two sides' marks, for rules that are Editable.
struct Edit {
    std::vector<std::pair<Cell, Mark>> marks;  ///< In the order given; all on the board.
    std::optional<Seat> mover;
};

/// Reads words such as `x:c3`, `o:d4`, `.:e5` (empties the cell) and `to-move:2`. `read_cell` reads
/// the game's name for a cell. Throws Error.
[[nodiscard]] Edit parse_edit(std::string_view text, Size size,
                              Cell (*read_cell)(std::string_view name));

}  // namespace parlour

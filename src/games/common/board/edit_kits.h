#pragma once

#include "games/common/board/mark.h"
#include "table/edit_kit.h"

/// The parts that games' edit kits share.
namespace parlour {

/// A brush for each seat's piece, in the order of `pieces`, and the eraser.
[[nodiscard]] std::vector<EditKit::Brush> seat_brushes(std::string_view pieces = "xo");

/// With a place for each cell, and seat_brushes().
[[nodiscard]] EditKit grid_kit(Size size, const std::function<char(Cell)>& piece_at,
                               const std::function<std::string(Cell)>& name_of = cell_name);
[[nodiscard]] EditKit grid_kit(const Grid<Mark>& marks,
                               const std::function<std::string(Cell)>& name_of = cell_name);

/// For a game of lines, where `wins` says whether a cell's mark is part of a winning one.
[[nodiscard]] Refusal check_no_line(const Grid<Mark>& marks,
                                    const std::function<bool(Cell, Mark)>& wins,
                                    std::string (*name_of)(Cell) = cell_name);

}  // namespace parlour

#pragma once

#include "games/common/lines/runs.h"
#include "scene/item.h"

namespace parlour::scene {

/// The lines of a square board whose pieces stand on the crossings, which are the
/// centres of cell_box(). With joined edges the lines run off the board.
void add_ruled_grid(Items& backdrop, int side, Colour ink, Edges edges = Edges::closed);

/// The lines between the cells of a square board.
void add_cell_borders(Items& backdrop, int side, Colour ink, double width);

}  // namespace parlour::scene

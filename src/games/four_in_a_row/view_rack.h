#pragma once

#include "core/grid.h"
#include "scene/scene.h"

/// The upright rack that the discs fall into. Its holes are the cells of a grid.
namespace parlour::four_in_a_row {

/// A scene with the empty rack as its backdrop, and room above it for a disc.
[[nodiscard]] scene::Scene rack_scene(Size size, bool numbered);
/// Where a disc is held before it is let go.
[[nodiscard]] scene::Rect above_column(int column);
/// From the held disc down to the column's number.
[[nodiscard]] scene::Rect column_box(Size size, int column);
/// Paints the rack's face again from its top down to `cell`, so that a disc falls behind it.
void add_rack_front(scene::Items& items, Size size, Cell cell);

}  // namespace parlour::four_in_a_row

#pragma once

#include <functional>

#include "core/grid.h"
#include "scene/game_view.h"

namespace parlour::scene {

/// For GameView::places, where a board is a grid of cell_box().
[[nodiscard]] std::vector<Place> cell_places(
    Size size, const std::function<std::string(Cell)>& name_of = cell_name);

}  // namespace parlour::scene

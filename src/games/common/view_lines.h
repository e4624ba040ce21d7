#pragma once

#include <vector>

#include "scene/preferences.h"
#include "scene/scene.h"

namespace parlour::scene {

/// Rings the cells of a winning line, and strikes it through if the user likes that.
/// It goes above the pieces. The line may run across joined edges.
void add_winning_line(Items& items, const std::vector<Cell>& cells, const Preferences& preferences);

}  // namespace parlour::scene

#pragma once

#include "scene/item.h"

namespace parlour::scene {

/// All that an item can paint on.
[[nodiscard]] Rect reach_of(const Item& item);

/// Outside these boxes, `before` and `after` paint the same picture.
[[nodiscard]] std::vector<Rect> changed_areas(const Items& before, const Items& after);

}  // namespace parlour::scene

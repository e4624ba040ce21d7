#pragma once

#include "scene/item.h"

namespace parlour::scene {

/// The items part of the way from one scene to the next, for `progress` from 0 to 1.
/// Items that keep their id glide; the others with an id enter or leave.
[[nodiscard]] Items blend(const Items& from, const Items& to, double progress);

}  // namespace parlour::scene

#pragma once

#include "games/snake/rules.h"
#include "scene/item.h"

namespace parlour::snake {

inline constexpr scene::Colour scales = scene::rgb(0x3c74e0, 0x5b94f5);

/// Draws all but the head, `share` of the way through the last step, and returns the head's place.
scene::Point add_body(scene::Items& items, const Sight& sight, double share);

}  // namespace parlour::snake

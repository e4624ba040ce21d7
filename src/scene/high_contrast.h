#pragma once

#include "scene/item.h"

/// What becomes of colours under the high-contrast setting. Views know nothing of it.
namespace parlour::scene {

/// A colour of the palette gives way to a starker one. Any other stays as it is.
[[nodiscard]] Colour in_high_contrast(Colour colour);

/// For lettering on a ground that is not known: dark ink goes towards black, and light ink towards
/// white. It keeps a trace of its hue.
[[nodiscard]] Colour deepened(Colour ink);

/// The same backdrop, with every line at 3:1 or more against what it is drawn on.
[[nodiscard]] Items with_clear_lines(Items backdrop);

}  // namespace parlour::scene

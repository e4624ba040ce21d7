#pragma once

#include "scene/marks.h"

/// The shapes that marks and overlays are made of.
namespace parlour::scene {

inline constexpr Colour mark_casing = rgb(0xffffff);
inline constexpr Colour mark_shadow = rgb(0x000000).faded(0.3);
/// Text on the casing, and on the `doubtful` colour.
inline constexpr Colour mark_ink = rgb(0x22262e);

/// The same in both themes, since it lies on its casing and not on the window.
[[nodiscard]] Colour colour_of(Tone tone);
/// The length that a mark on `box` is measured by: for a square, its side.
[[nodiscard]] double gauge_of(Rect box);
[[nodiscard]] bool is_square(Rect box);
/// The radius of a mark on `box`: a square's is round, and a line's or a button's only rounded.
[[nodiscard]] double corner_of(Rect box);

void append(Items& items, const Items& more);
/// `width` is that of its coloured core.
[[nodiscard]] Items cased_ring(Rect box, Colour colour, double width);
/// `rim` is the width of its casing.
[[nodiscard]] Items cased_patch(Rect box, Colour colour, double rim);
/// A polygon with blunt corners. Its casing, of width `rim`, lies outside it.
[[nodiscard]] Items cased_shape(const std::vector<Point>& corners, Colour colour, double rim);

}  // namespace parlour::scene

#pragma once

#include "games/common/arcade/view_arcade.h"
#include "games/common/flight/field.h"

/// What the views of the games with falling things share.
namespace parlour::flight {

[[nodiscard]] constexpr scene::Point point_of(Place place) {
    return scene::to_point(place) * (1.0 / grains_per_cell);
}

/// A frame round a window on the field, which shows `rows_below` beyond the bottom row.
[[nodiscard]] scene::Scene field_scene(Size size, double rows_below, scene::Colour frame);

/// Paints the window from top to bottom, in a blend of two colours.
void add_gradient(scene::Items& items, scene::Rect box, scene::Colour top, scene::Colour bottom);

/// Where to draw them, `later` ticks on. They stand still once the game is over.
[[nodiscard]] scene::Point place_of(const Field& field, const Faller& faller, double later);
[[nodiscard]] scene::Point craft_place(const Field& field, double later);
/// From 0 to 1, as the trace of a faller fades.
[[nodiscard]] double fading(const Field& field, const Trace& trace, double later);

/// A number from 0 to 1 that is always the same, for scattering scenery.
[[nodiscard]] double scatter(int index, int purpose);

/// Keys for those of `inputs` that steer, which act for as long as they are held.
[[nodiscard]] std::vector<scene::KeyBinding> held_keys(std::span<const Input> inputs);

}  // namespace parlour::flight

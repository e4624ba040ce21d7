#pragma once

#include "games/filler/map.h"
#include "scene/item.h"

/// Glazed tiles on a slab of ink blue, which melt into one sheet of colour as they are taken.
namespace parlour::filler {

namespace colours {
inline constexpr scene::Colour slab = scene::rgb(0x2c3150, 0x2b3046);
inline constexpr scene::Colour well = scene::rgb(0x1f233c, 0x1c2032);
inline constexpr scene::Colour on_slab = scene::rgb(0xf4f1ff);
inline constexpr scene::Colour shore = scene::rgb(0xffffff);
/// The area of a seat that has withdrawn.
inline constexpr scene::Colour abandoned = scene::rgb(0x555b78);
}  // namespace colours

/// For item_id().
enum Kind { cell_kind = 1, shore_kind, gain_kind, lamp_kind, home_kind, legend_kind, banner_kind };

[[nodiscard]] scene::Colour colour_of(Hue hue);
[[nodiscard]] Message name_of(Hue hue);
/// With the colour's own symbol.
[[nodiscard]] scene::Sprite tile_of(Hue hue);

/// A seat changes its colour at every move, so it is known by its corner.
[[nodiscard]] scene::Sprite emblem_of(Seat seat, int seat_count);
[[nodiscard]] Message corner_name(Seat seat, int seat_count);

}  // namespace parlour::filler

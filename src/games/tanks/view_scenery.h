#pragma once

#include "games/tanks/landscape.h"
#include "scene/scene.h"

/// The field by day, or by night in the dark theme. A unit of the scene is a metre.
namespace parlour::tanks {

inline constexpr scene::Rect field_box{0, 0, column_count, 600};
/// Below the field, on the same slab.
inline constexpr scene::Rect console_box{0, field_box.bottom() + 12, field_box.width, 64};

namespace colours {
inline constexpr scene::Colour slab = scene::rgb(0x33413f, 0x2a3140);
inline constexpr scene::Colour on_slab = scene::rgb(0xf3f1e8);
inline constexpr scene::Colour on_sky = scene::rgb(0x1f3347, 0xeef2fb);
}  // namespace colours

[[nodiscard]] constexpr scene::Point point_of(Spot spot) {
    return {in_metres(spot.x), field_box.bottom() - in_metres(spot.y)};
}

/// A scene whose backdrop is the slab, the sky and the ground.
[[nodiscard]] scene::Scene scenery(const Landscape& landscape);

}  // namespace parlour::tanks

#include "scene/mark_parts.h"

#include <algorithm>

namespace parlour::scene {
namespace {

/// `box`, grown by `by` on every side, with corners that stay concentric with its own.
Item grown(Rect box, double by, Box look) {
    look.radius = corner_of(box) + by;
    return {box.inset(-by), look};
}

}  // namespace

Colour colour_of(Tone tone) {
    switch (tone) {
        case Tone::advice: return rgb(0x6a3df0);
        case Tone::good: return rgb(0x0f8343);
        case Tone::doubtful: return rgb(0xf5a80c);
        case Tone::bad: return rgb(0xd32622);
        case Tone::quiet: break;
    }
    return rgb(0x4d5565);
}

double gauge_of(Rect box) {
    return std::min(std::sqrt(box.width * box.height), 1.7 * std::min(box.width, box.height));
}

bool is_square(Rect box) {
    return std::max(box.width, box.height) < 1.2 * std::min(box.width, box.height);
}

double corner_of(Rect box) {
    return (is_square(box) ? 0.5 : 0.34) * std::min(box.width, box.height);
}

void append(Items& items, const Items& more) {
    items.insert(items.end(), more.begin(), more.end());
}

Items cased_ring(Rect box, Colour colour, double width) {
    const double rim = 0.42 * width;
    return {grown(box, 0.7 * rim, {.stroke = mark_shadow, .stroke_width = width + 3.2 * rim}),
            grown(box, 0, {.stroke = mark_casing, .stroke_width = width + 2 * rim}),
            grown(box, -rim, {.stroke = colour, .stroke_width = width})};
}

Items cased_patch(Rect box, Colour colour, double rim) {
    return {grown(box, 0.6 * rim, {mark_shadow}), grown(box, 0, {mark_casing}),
            grown(box, -rim, {colour})};
}

Items cased_shape(const std::vector<Point>& corners, Colour colour, double rim) {
    return {{.look = Path{corners, mark_shadow, 4.4 * rim, mark_shadow}},
            {.look = Path{corners, mark_casing, 3 * rim, mark_casing}},
            {.look = Path{corners, colour, rim, colour}}};
}

}  // namespace parlour::scene

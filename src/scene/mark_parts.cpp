#include "scene/mark_parts.h"

#include <algorithm>

namespace parlour::scene {
namespace {

Item rounded(Rect box, Colour fill, Colour stroke = {}, double width = 0) {
    return {box, Box{fill, std::min(box.width, box.height) / 2, stroke, width}};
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

void append(Items& items, const Items& more) {
    items.insert(items.end(), more.begin(), more.end());
}

Items cased_ring(Rect box, Colour colour, double width) {
    const double rim = 0.42 * width;
    return {rounded(box.inset(-0.7 * rim), {}, mark_shadow, width + 3.2 * rim),
            rounded(box, {}, mark_casing, width + 2 * rim),
            rounded(box.inset(rim), {}, colour, width)};
}

Items cased_patch(Rect box, Colour colour, double rim) {
    return {rounded(box.inset(-0.6 * rim), mark_shadow), rounded(box, mark_casing),
            rounded(box.inset(rim), colour)};
}

Items cased_shape(const std::vector<Point>& corners, Colour colour, double rim) {
    return {{.look = Path{corners, mark_shadow, 4.4 * rim, mark_shadow}},
            {.look = Path{corners, mark_casing, 3 * rim, mark_casing}},
            {.look = Path{corners, colour, rim, colour}}};
}

}  // namespace parlour::scene

#include "games/common/drawing/view_signs.h"

#include <algorithm>

#include "games/common/drawing/view_board.h"

namespace parlour::scene {

Item pool_of_light(Point centre, double diameter, Colour colour, double strength) {
    return {.box = Rect::around(centre, diameter),
            .look = Sprite{"common/art/glow.svg", colour},
            .opacity = strength};
}

void add_beacon(Scene& scene, Point centre, Colour colour) {
    constexpr double narrowest_with_beacon = 27;
    const double scale = std::max(scene.bounds.width, scene.bounds.height);
    if (scale < narrowest_with_beacon) return;
    const double diameter = 0.06 * scale;
    // A figure may stand in a corner, and the ring must not leave the scene.
    if (!scene.window) scene.window = scene.bounds;
    scene.items.push_back({Rect::around(centre, diameter),
                           Box{colour.faded(0.16), diameter / 2, colour, 0.06 * diameter}});
}

void add_impact(Items& items, Point centre, double size, double progress) {
    const double shown = std::clamp(2 * progress - 1, 0.0, 1.0);
    items.push_back(pool_of_light(centre, 3.2 * size, rgb(0xff4d3a), 0.8 * shown));
    items.push_back({.box = Rect::around(centre, size),
                     .look = Sprite{"common/art/flame.svg"},
                     .opacity = shown});
}

}  // namespace parlour::scene

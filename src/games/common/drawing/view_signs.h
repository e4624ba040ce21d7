#pragma once

#include "scene/scene.h"

/// Signs that lead the eye to what matters.
namespace parlour::scene {

/// A soft, round pool of light.
[[nodiscard]] Item pool_of_light(Point centre, double diameter, Colour colour, double strength);

/// Rings a thing of one cell, if the board is so large that it would be hard to find.
void add_beacon(Scene& scene, Point centre, Colour colour);

/// Marks where a game was lost. It shows as `progress` reaches 1, when an explosion has faded.
void add_impact(Items& items, Point centre, double size, double progress);

}  // namespace parlour::scene

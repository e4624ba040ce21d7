#pragma once

#include "scene/scene.h"

/// Finding targets. Each function gives null when there is none.
namespace parlour::scene {

/// The topmost target at `point`.
[[nodiscard]] const Target* target_at(const Scene& scene, Point point);
[[nodiscard]] const Target* nearest_target(const Scene& scene, Point point);
/// Where an arrow key leads from `from`: the next target in line, or else the nearest that way.
[[nodiscard]] const Target* next_target(const Scene& scene, Point from, Direction direction);

}  // namespace parlour::scene

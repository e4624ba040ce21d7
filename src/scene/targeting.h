#pragma once

#include "scene/scene.h"

/// Finding targets. Each function gives null when there is none.
namespace parlour::scene {

/// If not, it is there to be read.
[[nodiscard]] inline bool is_pressable(const Target& target) {
    return target.primary || target.secondary || target.middle;
}

/// The topmost target at `point`.
[[nodiscard]] const Target* target_at(const Scene& scene, Point point);
[[nodiscard]] const Target* nearest_target(const Scene& scene, Point point);
/// Where a new cursor appears: the nearest that can be pressed, or else the nearest.
[[nodiscard]] const Target* first_target(const Scene& scene, Point point);
/// Where an arrow key leads from `from`: the next target in line, or else the nearest that way.
[[nodiscard]] const Target* next_target(const Scene& scene, Point from, Direction direction);

}  // namespace parlour::scene

#pragma once

#include "core/observation.h"
#include "scene/scene.h"

namespace parlour::dots_and_boxes {

/// A target for every spot, so that the arrow keys move in even half steps, over a dot or a box,
/// from the lines across to the lines down. `draft` names the dot that a line is being drawn from.
void add_targets(scene::Scene& scene, const Observation& seen, std::string_view draft);

}  // namespace parlour::dots_and_boxes

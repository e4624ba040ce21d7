#pragma once

#include "games/tanks/battle.h"
#include "scene/scene.h"

namespace parlour::tanks {

/// Targets that put the field into words: the tanks, their last shots, the wind and the ground.
void add_survey(scene::Scene& scene, const Battle& battle);

}  // namespace parlour::tanks

#pragma once

#include "scene/game_view.h"

namespace parlour::robot_pigs {

/// The round that ran between two observations, step by step; nothing if a program was only sealed.
[[nodiscard]] std::vector<scene::Frame> replay_round(const Observation& before,
                                                     const Observation& after,
                                                     const scene::Context& context);

}  // namespace parlour::robot_pigs

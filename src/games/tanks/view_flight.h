#pragma once

#include "games/tanks/battle.h"
#include "scene/game_view.h"

namespace parlour::tanks {

/// The barrel swings, the shell flies and it bursts. `after` is one shot on from `before`.
[[nodiscard]] std::vector<scene::Frame> flight_frames(const Battle& before, const Battle& after);

}  // namespace parlour::tanks

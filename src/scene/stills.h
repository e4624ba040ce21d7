#pragma once

#include "scene/game_view.h"

namespace parlour::scene {

/// For reduced motion: an animation as a few pictures, each to be held for its time, with the sound
/// of its passage. There is one for each thing that the frames put in words or dwell on, and none
/// for mere movement. `end` is the scene that they lead to.
[[nodiscard]] std::vector<Frame> stills(std::vector<Frame> frames, const Scene& end);

}  // namespace parlour::scene

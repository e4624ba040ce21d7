#pragma once

#include <vector>

#include "scene/sound.h"

namespace parlour::desktop {

inline constexpr int samples_per_second = 44'100;

/// One channel, from -1 to 1.
using Samples = std::vector<float>;

/// Every effect is made here from a few tones, so there are no sound files.
[[nodiscard]] Samples synthesise(scene::Sound sound);

}  // namespace parlour::desktop

#pragma once

#include <algorithm>

#include "games/common/arcade/step_timer.h"

namespace parlour::scene {

/// How much of the last step to draw, from 0 to 1, `later` ticks after the timer's last. The
/// picture reaches the middle of a cell just as the next step is due, so a turn that is asked for
/// until then happens in that cell, and nothing drawn is ever taken back.
[[nodiscard]] inline double share_of_step(const StepTimer& timer, double later) {
    const int step = timer.steps();
    if (step == 0) return 1;
    const int began = timer.tick_of(step);
    return std::min(1.0, (timer.ticks() - began + later) / (timer.tick_of(step + 1) - began));
}

}  // namespace parlour::scene

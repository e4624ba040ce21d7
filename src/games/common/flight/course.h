#pragma once

#include "games/common/flight/field.h"

namespace parlour::flight {

/// How the autopilot goes about one game.
struct Tactics {
    enum class Aim { dodge, collect };

    Aim aim = Aim::dodge;
    int beat_ticks = 2;     ///< A course can turn once a beat.
    int horizon_ticks = 0;  ///< The furthest that it is worth looking ahead.
    Cell home;              ///< Where the craft waits when nothing else matters.
};

/// The best course among the fallers now in view, as an order for each of the next `beats` beats.
/// It begins `delay` ticks from now, when the craft will be as `craft` is.
[[nodiscard]] std::vector<Input> plan_course(const Craft& craft, std::span<const Faller> fallers,
                                             const Tactics& tactics, int delay, int beats);

}  // namespace parlour::flight

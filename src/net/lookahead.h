#pragma once

#include "table/standing.h"

/// Hides the network's delay in a real-time game without secrets. Every player steers with no
/// delay, and learns of the others' turns one trip late.
namespace parlour::net {

/// An input that is to take effect once `tick` ticks have passed.
struct TimedInput {
    int tick = 0;
    Seat seat = 0;
    std::string action;
};
using TimedInputs = std::vector<TimedInput>;

inline constexpr int longest_lead = 20;

/// How many ticks the players' screens run ahead of the table, so that an input stamped with the
/// tick on the screen reaches the host before that tick is run.
[[nodiscard]] int lead_for(Duration round_trip);

/// Keeps them in the order of their ticks, and otherwise in the order that they came.
void add_input(TimedInputs& inputs, TimedInput input);

/// The game after `tick` ticks, if no inputs come but these. It stops short of the end, which only
/// the table may announce.
[[nodiscard]] Observation foresee(const Standing& now, const TimedInputs& inputs, int tick,
                                  Viewer viewer);

}  // namespace parlour::net

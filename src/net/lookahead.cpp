#include "net/lookahead.h"

#include <algorithm>

namespace parlour::net {

int lead_for(Duration round_trip) {
    constexpr int margin = 2;
    const auto one_way = (round_trip.count() * ticks_per_second + 1999) / 2000;
    return static_cast<int>(std::min<std::int64_t>(one_way + margin, longest_lead));
}

void add_input(TimedInputs& inputs, TimedInput input) {
    const auto place = std::ranges::upper_bound(inputs, input.tick, {}, &TimedInput::tick);
    inputs.insert(place, std::move(input));
}

Observation foresee(const Standing& now, const TimedInputs& inputs, int tick, Viewer viewer) {
    Observation seen = now.observe(viewer);
    if (now.over()) return seen;
    Standing later = now;
    auto input = inputs.begin();
    while (true) {
        for (; input != inputs.end() && input->tick <= later.tick_count(); ++input) {
            if (later.to_move().contains(input->seat))
                later.take({.seat = input->seat, .text = input->action});
        }
        if (later.over()) return seen;
        seen = later.observe(viewer);
        if (later.tick_count() >= tick) return seen;
        later.take({.seat = later.to_move().first(), .text = std::string(tick_action)});
    }
}

}  // namespace parlour::net

#pragma once

#include "games/common/goban/trial.h"
#include "table/tutor.h"

namespace parlour::goban {

/// The points where either side could capture a group, or begin a chase that does.
[[nodiscard]] std::vector<Threat> dangers(const Trial& trial);

/// For Tutor::threats.
template <class Position>
[[nodiscard]] std::vector<Threat> dangers_in(const Observation& seen) {
    if (seen.outcome) return {};
    return dangers(TrialOf(seen.as<Position>()));
}

}  // namespace parlour::goban

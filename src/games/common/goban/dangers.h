#pragma once

#include "games/common/goban/trial.h"
#include "table/tutor.h"

namespace parlour::goban {

/// The points where either side could capture a group, or begin a chase that does.
[[nodiscard]] std::vector<Threat> dangers(const Trial& trial);

}  // namespace parlour::goban

#pragma once

#include "core/observation.h"
#include "search/thinking.h"

namespace parlour::filler {

/// Levels 1 to 3 go by the cells that a colour takes at once. The higher ones search for the most
/// territory: the cells that they can reach before anybody else.
[[nodiscard]] std::string choose_move(const Observation& seen, Thinking& thinking);

}  // namespace parlour::filler

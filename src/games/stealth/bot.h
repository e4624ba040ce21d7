#pragma once

#include "core/observation.h"
#include "search/thinking.h"

namespace parlour::stealth {

[[nodiscard]] std::string choose_input(const Observation& seen, Thinking& thinking);

}  // namespace parlour::stealth

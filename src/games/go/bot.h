#pragma once

#include "core/observation.h"
#include "search/thinking.h"

namespace parlour::go {

[[nodiscard]] std::string choose_action(const Observation& seen, Thinking& thinking);

}  // namespace parlour::go

#pragma once

#include "core/observation.h"
#include "search/thinking.h"

namespace parlour::prisoner_go {

[[nodiscard]] std::string choose_move(const Observation& seen, Thinking& thinking);

}  // namespace parlour::prisoner_go

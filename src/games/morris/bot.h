#pragma once

#include "core/observation.h"
#include "search/thinking.h"

namespace parlour::morris {

[[nodiscard]] std::string choose_move(const Observation& seen, Thinking& thinking);

}  // namespace parlour::morris

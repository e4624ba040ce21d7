#pragma once

#include "core/observation.h"
#include "search/thinking.h"

namespace parlour::tricky_five {

[[nodiscard]] std::string choose_move(const Observation& seen, Thinking& thinking);

}  // namespace parlour::tricky_five

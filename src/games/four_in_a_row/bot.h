#pragma once

#include "core/observation.h"
#include "search/thinking.h"

namespace parlour::four_in_a_row {

[[nodiscard]] std::string choose_move(const Observation& seen, Thinking& thinking);

}  // namespace parlour::four_in_a_row

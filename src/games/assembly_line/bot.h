#pragma once

#include "core/observation.h"
#include "search/thinking.h"

namespace parlour::assembly_line {

[[nodiscard]] std::string choose_pick(const Observation& seen, Thinking& thinking);

}  // namespace parlour::assembly_line

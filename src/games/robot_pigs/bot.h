#pragma once

#include "core/observation.h"
#include "search/thinking.h"

namespace parlour::robot_pigs {

[[nodiscard]] std::string choose_program(const Observation& seen, Thinking& thinking);

}  // namespace parlour::robot_pigs

#pragma once

#include "core/observation.h"
#include "search/thinking.h"

namespace parlour::tic_tac_toe {

[[nodiscard]] std::string choose_move(const Observation& seen, Thinking& thinking);

}  // namespace parlour::tic_tac_toe

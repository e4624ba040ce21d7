#pragma once

#include "core/observation.h"
#include "search/thinking.h"

namespace parlour::reversi {

[[nodiscard]] std::string choose_move(const Observation& seen, Thinking& thinking);

}  // namespace parlour::reversi

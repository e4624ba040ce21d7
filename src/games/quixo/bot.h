#pragma once

#include "core/observation.h"
#include "search/thinking.h"

namespace parlour::quixo {

[[nodiscard]] std::string choose_move(const Observation& seen, Thinking& thinking);

}  // namespace parlour::quixo

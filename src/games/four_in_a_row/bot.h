#pragma once

#include "core/observation.h"
#include "games/four_in_a_row/rules.h"
#include "search/thinking.h"

namespace parlour::four_in_a_row {

[[nodiscard]] Column choose_column(const Position& position, Thinking& thinking);
[[nodiscard]] std::string choose_move(const Observation& seen, Thinking& thinking);

}  // namespace parlour::four_in_a_row

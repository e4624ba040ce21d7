#pragma once

#include "games/morris/rules.h"
#include "search/thinking.h"

namespace parlour::morris {

/// The top level's move, found with all the time and threads of the budget.
[[nodiscard]] Move best_move(const Position& position, Thinking& thinking);

}  // namespace parlour::morris

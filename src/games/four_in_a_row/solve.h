#pragma once

#include "table/game_model.h"

namespace parlour::four_in_a_row {

/// For GameModel::solve. It never looks in the book.
[[nodiscard]] std::optional<Solution> solve(const Observation& seen, Thinking& thinking);

}  // namespace parlour::four_in_a_row

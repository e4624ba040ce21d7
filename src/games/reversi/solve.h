#pragma once

#include "table/game_model.h"

namespace parlour::reversi {

/// For GameModel::solve. The score is the final lead in discs, the empty cells going to the winner.
[[nodiscard]] std::optional<Solution> solve(const Observation& seen, Thinking& thinking);

}  // namespace parlour::reversi

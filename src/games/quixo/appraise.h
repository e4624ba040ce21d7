#pragma once

#include "table/game_model.h"

namespace parlour::quixo {

/// For GameModel::appraise.
[[nodiscard]] Appraisal appraise(const Observation& seen, Thinking& thinking);
/// For GameModel::review_solver.
[[nodiscard]] ReviewSolver review_solver(const Observation& seen);

}  // namespace parlour::quixo

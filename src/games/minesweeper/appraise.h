#pragma once

#include "table/game_model.h"

namespace parlour::minesweeper {

/// For GameModel::appraise.
[[nodiscard]] Appraisal appraise(const Observation& seen, Thinking& thinking);

}  // namespace parlour::minesweeper

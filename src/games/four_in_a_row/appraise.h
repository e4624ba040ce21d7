#pragma once

#include "table/game_model.h"

namespace parlour::four_in_a_row {

/// For GameModel::appraise.
[[nodiscard]] Appraisal appraise(const Observation& seen, Thinking& thinking);

}  // namespace parlour::four_in_a_row

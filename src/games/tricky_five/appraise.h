#pragma once

#include "table/game_model.h"

namespace parlour::tricky_five {

/// For GameModel::appraise.
[[nodiscard]] Appraisal appraise(const Observation& seen, Thinking& thinking);

}  // namespace parlour::tricky_five

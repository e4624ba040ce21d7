#pragma once

#include "table/game_model.h"

namespace parlour::go {

/// For GameModel::appraise.
[[nodiscard]] Appraisal appraise(const Observation& seen, Thinking& thinking);

}  // namespace parlour::go

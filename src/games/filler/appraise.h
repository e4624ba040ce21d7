#pragma once

#include "table/game_model.h"

namespace parlour::filler {

/// For GameModel::appraise.
[[nodiscard]] Appraisal appraise(const Observation& seen, Thinking& thinking);

}  // namespace parlour::filler

#pragma once

#include "table/game_model.h"

namespace parlour::quixo {

/// For GameModel::appraise.
[[nodiscard]] Appraisal appraise(const Observation& seen, Thinking& thinking);

}  // namespace parlour::quixo

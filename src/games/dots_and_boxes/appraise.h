#pragma once

#include "table/game_model.h"

namespace parlour::dots_and_boxes {

/// For GameModel::appraise.
[[nodiscard]] Appraisal appraise(const Observation& seen, Thinking& thinking);

}  // namespace parlour::dots_and_boxes

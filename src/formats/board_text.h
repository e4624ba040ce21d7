#pragma once

#include "core/observation.h"

namespace parlour {

/// The rows with their labels, and the notes below. Up to 36 columns fit a terminal of 80.
[[nodiscard]] std::string board_text(const TextBoard& board);
/// The board, and the scores unless all are zero.
[[nodiscard]] std::string position_text(const Observation& seen);

}  // namespace parlour

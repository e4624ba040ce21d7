#pragma once

#include "gomoku_trainer/lessons.h"

namespace parlour::gomoku {

using Weights = NetworkOf<float>;

/// Cross-entropies, added up over lessons.
struct Loss {
    double value = 0;
    double move = 0;
};

/// Runs the network of network.h in floats, and adds the lesson's part to `gradient` and `loss`.
void backpropagate(const Weights& weights, const Lesson& lesson, Weights& gradient, Loss& loss);

}  // namespace parlour::gomoku

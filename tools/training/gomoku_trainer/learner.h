#pragma once

#include "gomoku_trainer/gradient.h"

namespace parlour::gomoku {

/// Random but for one neuron, which likes longer lines: enough for first games that teach
/// something.
[[nodiscard]] Network untrained_network(Random& random);

/// Goes through the lessons `epochs` times by Adam (Kingma and Ba, 2015), at a rate that falls to
/// nothing. Gives the mean loss of the last pass.
Loss learn(Network& network, std::vector<Lesson>& lessons, int epochs, Random& random);

}  // namespace parlour::gomoku

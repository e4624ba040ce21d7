#pragma once

#include <memory>
#include <span>

#include "reversi_trainer/self_play.h"

namespace parlour::reversi::engine {

/// The weights while they are learned. There are too many to learn one by one, so a feature shares
/// a few numbers with its mirror image and with its twin in the other colours, in all stages: its
/// weight is a sum of slow waves over the stages.
class Model {
public:
    Model();

    /// One pass of stochastic gradient descent on the squared error, while the rate falls evenly
    /// from one value to the other. Gives the root of the mean squared error, in discs.
    double learn(std::span<const Sample> samples, float first_rate, float last_rate);
    [[nodiscard]] std::unique_ptr<Weights> weights() const;

private:
    using Terms = std::array<float, 8>;
    /// Where a feature's numbers are, and whether it is the twin of the one that owns them.
    struct Tie {
        int owner;
        bool twin;
    };

    void tie_shape(std::string_view shape);

    std::vector<Tie> ties_;
    std::vector<Terms> terms_;
    /// What each term counts for in each stage: for an owner, and for its twin.
    std::array<std::array<Terms, 2>, stage_count> waves_;
};

}  // namespace parlour::reversi::engine

#pragma once

#include <vector>

#include "core/fixed_list.h"
#include "games/go/engine/features.h"

namespace parlour::go::trainer {

/// The weights while they are learnt. A pattern's weight is a sum of parameters: one that it shares
/// with its turns and mirror images, and one for each of its quarters, so that a rare pattern
/// starts from what is known of those like it.
class Parameters {
public:
    Parameters();

    /// As a natural logarithm.
    [[nodiscard]] float weight(Feature feature) const;
    /// As the game reads them.
    [[nodiscard]] std::vector<std::int8_t> weights() const;

    /// Notes that raising this weight would gain `slope`.
    void pull(Feature feature, float slope);
    /// Follows the slopes noted since the last step, by AdaGrad (Duchi, Hazan and Singer, 2011).
    void step(float rate);
    /// For a feature that shares no parameter.
    void shift(Feature feature, float amount) { values_[feature] += amount; }

private:
    std::vector<FixedList<int, 5>> parts_;  ///< By feature.
    std::vector<float> values_;
    std::vector<float> slopes_;
    std::vector<float> squares_;  ///< Of all slopes so far.
    std::vector<int> pulled_;
};

}  // namespace parlour::go::trainer

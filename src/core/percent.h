#pragma once

#include <algorithm>
#include <cmath>

namespace parlour {

/// A chance as people read it: only what is certain is called 0 or 100.
[[nodiscard]] inline int percent_of(double chance) {
    constexpr double rounding_error = 1e-9;
    if (chance < rounding_error) return 0;
    if (chance > 1 - rounding_error) return 100;
    return std::clamp(static_cast<int>(std::lround(100 * chance)), 1, 99);
}

}  // namespace parlour

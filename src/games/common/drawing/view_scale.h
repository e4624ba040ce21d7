#pragma once

#include <algorithm>

#include "core/grid.h"

namespace parlour::scene {

/// The length that a board's rim, corners and shadow are measured by: its longer side.
[[nodiscard]] constexpr double scale_of(Size size) {
    return std::max(size.width, size.height);
}

}  // namespace parlour::scene

#pragma once

#include "core/grid.h"
#include "core/options.h"

namespace parlour {

/// The board that the option `size` asks for.
[[nodiscard]] inline Size square_board(const Options& options) {
    return {options.integer("size"), options.integer("size")};
}

}  // namespace parlour

#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/time.h"

namespace parlour::cli {

struct Speed {
    std::string_view game;
    double games_per_second = 0;
    double actions_per_second = 0;
    double nodes_per_second = 0;
};

/// Measures one game, or every game, on its default options.
[[nodiscard]] std::vector<Speed> bench(const std::optional<std::string>& game, const Clock& clock);
[[nodiscard]] std::string as_text(const std::vector<Speed>& report);

}  // namespace parlour::cli

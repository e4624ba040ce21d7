#pragma once

#include "store/position_request.h"

namespace parlour::cli {

struct ShownPosition {
    const GameModel* game = nullptr;
    Options options;
    Observation seen;  ///< By a spectator.
    /// For the first seat to move; missing where the list would be huge.
    std::optional<std::vector<std::string>> legal;
    int actions = 0;
};

[[nodiscard]] ShownPosition show(const PositionRequest& position,
                                 const std::optional<std::string>& save_as);
[[nodiscard]] std::string as_text(const ShownPosition& report);

}  // namespace parlour::cli

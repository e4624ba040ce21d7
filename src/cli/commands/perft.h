#pragma once

#include "store/position_request.h"

namespace parlour::cli {

struct PerftCount {
    std::uint64_t nodes = 0;
    double seconds = 0;
};

[[nodiscard]] PerftCount perft(const PositionRequest& position, int depth);
[[nodiscard]] std::string as_text(const PerftCount& report);

}  // namespace parlour::cli

#pragma once

#include "cli/console.h"
#include "store/position_request.h"
#include "table/game_model.h"

namespace parlour::cli {

struct SolvedPosition {
    Solution solution;
    std::uint64_t nodes = 0;
    double seconds = 0;
};

/// Takes as long as it needs, whatever `budget` says of time, and tells console.err how it goes.
/// Throws Error at once for a game or a position that cannot be solved.
[[nodiscard]] SolvedPosition solve(const PositionRequest& position, Budget budget,
                                   const Console& console);
/// "win", "draw" or "loss".
[[nodiscard]] const char* word_for(Solution::Result result);
[[nodiscard]] std::string as_text(const SolvedPosition& report);

}  // namespace parlour::cli

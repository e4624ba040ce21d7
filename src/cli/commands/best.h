#pragma once

#include "table/history.h"

namespace parlour::cli {

struct Decision {
    std::string action;
    std::uint64_t nodes = 0;
    double seconds = 0;
};

/// What the computer would play at a table, for the first seat to move.
/// Throws Error if the game is over.
[[nodiscard]] Decision decide(const History& history, int level, Budget budget, const Clock& clock);

[[nodiscard]] std::string as_text(const Decision& report);
[[nodiscard]] std::string as_json(const Decision& report);

}  // namespace parlour::cli

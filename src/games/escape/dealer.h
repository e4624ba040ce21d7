#pragma once

#include "core/options.h"
#include "core/random.h"
#include "games/escape/lure.h"

namespace parlour::escape {

/// Actions that win at four steps a second; empty if none are found.
[[nodiscard]] std::optional<std::vector<Input>> find_win(const Chase& start);

/// Mines among which find_win() succeeds, and standing still does not. Throws Error after a fixed
/// number of tries.
[[nodiscard]] std::string deal_mines(const Options& options, Random& random);

}  // namespace parlour::escape

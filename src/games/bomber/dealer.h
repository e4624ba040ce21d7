#pragma once

#include "games/bomber/rules.h"

namespace parlour::bomber {

/// Actions that win on this board with at most four steps a second, found with knowledge of the
/// enemies' paths. The search is greedy, so it may miss a win, but what it finds is one.
[[nodiscard]] std::optional<std::vector<Input>> find_win(const Layout& layout);

/// A board that can be won, as a deal. Throws Error if a fixed number of tries yields none.
[[nodiscard]] std::string deal_board(Size size, int enemy_count, Random& random);

}  // namespace parlour::bomber

#pragma once

#include "games/stealth/rules.h"

namespace parlour::stealth {

/// Actions that win at four steps a second, with a beat to spare on each side of every guard's
/// glance. Empty if there are none, or if the player must move in the first second.
[[nodiscard]] std::optional<std::vector<Input>> find_win(const Layout& layout);

/// A board for which find_win() succeeds. Throws Error after a fixed number of tries.
[[nodiscard]] std::string deal_board(Size size, int guards, Random& random);

}  // namespace parlour::stealth

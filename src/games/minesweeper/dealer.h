#pragma once

#include "core/random.h"
#include "games/minesweeper/layout.h"

namespace parlour::minesweeper {

/// Every layout that fits the order is as likely as any other.
[[nodiscard]] Layout deal_at_random(const Order& order, Random& random);

/// A layout that Logic clears from the first cell. Throws Error if a fixed number of attempts
/// finds none.
[[nodiscard]] Layout deal_without_guesses(const Order& order, Random& random);

}  // namespace parlour::minesweeper

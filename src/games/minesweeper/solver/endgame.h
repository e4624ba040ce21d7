#pragma once

#include "games/minesweeper/solver/odds.h"

namespace parlour::minesweeper {

struct BestGuess {
    Cell cell;
    int wins = 0;  ///< In how many of the layouts the field is then cleared, with best play.
};

/// Plays out every way to go on against every layout. `odds` must have no cell that is sure to be
/// safe. Empty if the layouts are too many for a fixed amount of work, or `thinking` runs out.
[[nodiscard]] std::optional<BestGuess> perfect_guess(const Logic& logic, const Odds& odds,
                                                     Thinking& thinking);

}  // namespace parlour::minesweeper

#pragma once

#include "games/minesweeper/solver/odds.h"

/// Choosing a cell when none is known to be safe.
namespace parlour::minesweeper {

/// A little way in from a corner, where the first opening tends to give the most.
[[nodiscard]] Cell opening_cell(Size size);

/// The unknown cells, least risky first. Of equals, those with fewer unknown neighbours come
/// first, since their numbers say more.
[[nodiscard]] std::vector<Cell> by_risk(const Logic& logic, const Risks& risks);

/// Of the nearly least risky cells, the one most likely to survive both this guess and the next.
[[nodiscard]] Cell farsighted_guess(const Logic& logic, const Odds& odds, Thinking& thinking);

}  // namespace parlour::minesweeper

#pragma once

#include <algorithm>
#include <cmath>

#include "games/minesweeper/solver/logic.h"
#include "search/thinking.h"

namespace parlour::minesweeper {

/// A number of layouts. The largest field has up to 2^2500, which a double cannot hold.
using Count = long double;
static_assert(std::numeric_limits<Count>::max_exponent > 2500);

/// Each cell's chance of being a mine. It is exactly 0 or 1 only where that is proved.
using Risks = Grid<double>;

/// For a sentence. Never 0 or 100, which would claim a certainty.
[[nodiscard]] inline int percent(double risk) {
    return std::clamp(static_cast<int>(std::lround(100 * risk)), 1, 99);
}

struct Odds {
    Count layouts = 0;  ///< How many fit the numbers and the mine count. With none, no risks.
    Risks risks;
};

/// Counts every layout that fits what `logic` knows. Empty if the numbers are too tangled for a
/// fixed amount of work, or `thinking` runs out.
[[nodiscard]] std::optional<Odds> exact_odds(const Logic& logic, Thinking& thinking);

/// Judges each cell by the most alarming number beside it, or else by the mines that are left.
[[nodiscard]] Risks rough_risks(const Logic& logic);

}  // namespace parlour::minesweeper

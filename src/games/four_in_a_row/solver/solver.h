#pragma once

#include "games/four_in_a_row/rules.h"
#include "games/four_in_a_row/solver/score.h"
#include "search/proof_table.h"

namespace parlour::four_in_a_row {

/// What has been proved for the seat to move.
struct Proof {
    search::Bounds bounds;  ///< On its Score.
    Column column = 0;      ///< It makes sure of bounds.least.

    /// Whether it tells who wins, if not when.
    [[nodiscard]] bool has_result() const { return bounds.settle(0) && bounds.settle(1); }
    /// 1, 0 or -1, once it has_result().
    [[nodiscard]] int result() const { return std::clamp(bounds.least, -1, 1); }
};

struct Aim {
    bool exact = true;  ///< Otherwise the result will do.
    /// By Thinking::elapsed(), to give up before the budget's own time is over.
    Duration deadline = Duration::max();
};

/// A column takes one for each cell, and one more.
inline constexpr int most_solver_bits = 128;

[[nodiscard]] bool solver_takes(Size size);
[[nodiscard]] int empties_of(const Position& position);

/// Proves as much as the aim asks and the thinking allows. The game must not be over, and the
/// solver must take its size. A table serves only one size and rule.
[[nodiscard]] Proof prove(const Position& position, Aim aim, search::ProofTable& table,
                          Thinking& thinking);

}  // namespace parlour::four_in_a_row

#pragma once

#include <vector>

#include "search/thinking.h"

/// Games in which both sides choose at once, and one wins what the other loses.
namespace parlour {

/// The chance of each choice; they add up to 1.
using Mix = std::vector<double>;
/// What the side that picks the row wins, as [row][column]. It must not be empty.
using Payoffs = std::vector<std::vector<double>>;

struct Equilibrium {
    Mix rows;
    Mix columns;
};

/// Mixes that neither side can do much better against, by regret matching+ (Tammelin, 2014).
/// More iterations come closer. It stops early if told to.
[[nodiscard]] Equilibrium solve_matrix_game(const Payoffs& payoffs, int iterations,
                                            Thinking& thinking);

/// The index of one choice, drawn by its chance.
[[nodiscard]] int draw_from(const Mix& mix, Random& random);

}  // namespace parlour

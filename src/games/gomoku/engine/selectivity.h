#pragma once

#include <bit>

#include "search/value.h"

/// How the search shares out its effort.
namespace parlour::gomoku {

/// Depth is counted in eighths of a move, so that a move can cost more or less than a whole one.
inline constexpr int whole_move = 8;

/// What the first move tried costs. A block of a four is free.
inline constexpr int cost_of_move = 8;
inline constexpr int cost_of_defence = 4;

/// A node whose estimate lies this far beyond its window, for each move of depth, is not searched.
inline constexpr search::Value safe_lead = 70;
inline constexpr search::Value hopeless_lag = 200;
/// An estimate is this much less safe while there is a fork to stop.
inline constexpr search::Value risk_when_pressed = 100;

/// What the moves that refuted others nearby gain in rating.
inline constexpr int killer_bonus = 64;
inline constexpr int highest_history_bonus = 96;

/// Half the width of the first window round the last iteration's value.
inline constexpr search::Value aspiration = 40;

/// Where the first move should have ended the search and has not, the others seldom do.
inline constexpr int reduction_before_cut = 4;

/// Eight times the logarithm to base 2, straight between the powers of two.
[[nodiscard]] constexpr int log_eighths(unsigned number) {
    const int whole = static_cast<int>(std::bit_width(number)) - 1;
    return 8 * whole + static_cast<int>((8 * number >> whole) - 8);
}

/// How much less deeply a later move is searched at first. `rank` counts the moves before it, and
/// `doubt` is how far it is rated below the best.
[[nodiscard]] constexpr int reduction(int depth, int rank, int doubt) {
    // Six moves from the horizon, halving a move's odds, or doubling its rank, costs about
    // half a move.
    constexpr int steepness = 20;
    const int lateness = steepness * doubt / 8 + steepness * log_eighths(rank + 1);
    return lateness * log_eighths(depth / 4 + 2) / 1024;
}

/// Whether a move is too unlikely to be searched at all. One move from the horizon that leaves at
/// most four, each with a ninth of the best one's odds or more.
[[nodiscard]] constexpr bool is_negligible(int depth, int rank, int doubt) {
    return doubt > 100 + 5 * depth || rank >= 3 + 3 * depth / 16;
}

}  // namespace parlour::gomoku

#pragma once

#include <cstdlib>

namespace parlour::search {

/// How good a position is for the seat to move. In every game, 100 is about the least advantage
/// that a beginner would notice: a man in morris, an open three in gomoku.
using Value = int;

/// A game won now. One won in n plies is worth n less, so the winner hurries and the loser delays.
inline constexpr Value win = 30000;
inline constexpr int max_plies = 120;
/// Evaluations stay within plus or minus this.
inline constexpr Value max_estimate = win - 1000;

[[nodiscard]] inline bool is_decided(Value value) {
    return std::abs(value) > max_estimate;
}

/// For Thinking::report_outlook().
[[nodiscard]] inline double outlook_of(Value value) {
    constexpr double clear_lead = 300;
    return value / (std::abs(value) + clear_lead);
}

template <class Move>
struct Rated {
    Move move;
    Value value;
};

}  // namespace parlour::search

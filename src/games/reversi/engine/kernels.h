#pragma once

#include <span>

#include "core/fixed_list.h"
#include "games/reversi/engine/patterns.h"

namespace parlour::reversi::engine {

/// A move, and where it leads.
struct Child {
    Bitboard board;
    std::uint64_t hash;
    Square move;
    /// How soon to try it: the lowest first.
    int rank;
};
/// With room for each move twice, since one may be put off to the end.
using Children = FixedList<Child, 2 * area>;

/// A score, and the positions that it cost. As in all searches here, a score at or below alpha is
/// only an upper bound, and one at or above beta only a lower bound.
struct Probe {
    Score score;
    int nodes;
};

/// Whether Kernels::ceiling() is worth its cost: few discs are stable while many cells are empty.
[[nodiscard]] inline bool may_be_out_of_reach(Bitboard board, Score alpha, int empties) {
    return alpha >= margin_step * (empties - 2) &&
           wipe_out - margin_step * std::popcount(board.foe) <= alpha;
}

/// The inner loops, where nearly all the time goes. They are compiled once for each kind of
/// processor, from the files named *-inl.h, and give the same results on all.
struct Kernels {
    Bits (*moves)(Bitboard board);
    /// As State::perft().
    std::uint64_t (*count_sequences)(Bitboard board, int length);
    /// Lists the moves, each ranked by the replies that it leaves.
    void (*expand)(Bitboard board, Children& children);

    /// The most that the mover can still get, given the other side's discs that cannot be turned.
    Score (*ceiling)(Bitboard board);
    /// Searches to the end with the window from alpha to alpha + 1. For a few empty cells.
    Probe (*finish)(Bitboard board, Score alpha);

    Features (*features)(Bitboard board);
    /// Searches a move or two deep, or with depth 0 evaluates.
    Probe (*look_ahead)(const Weights& weights, Bitboard board, int depth, Score alpha, Score beta);
    /// Adds to each child's rank its evaluation for the other side.
    void (*rank_by_estimate)(const Weights& weights, Bitboard board, std::span<Child> children);
};

/// The fastest that this processor can run.
[[nodiscard]] const Kernels& kernels();

}  // namespace parlour::reversi::engine

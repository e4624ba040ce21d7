#pragma once

#include <vector>

#include "games/reversi/engine/analysis.h"

namespace parlour::reversi::engine {

/// A position, and what the evaluation should say of it.
struct Sample {
    Bitboard board;
    float score;
};

/// Plays one game with some moves at random, and adds its positions to `samples`.
void play_game(const Weights& weights, const Reach& reach, Seed seed, std::vector<Sample>& samples);

}  // namespace parlour::reversi::engine

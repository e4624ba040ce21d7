#pragma once

#include "games/catalog.h"

namespace parlour::test {

/// What the random games of one kind have come to.
struct Tally {
    int ended = 0;     ///< By the rules.
    int resigned = 0;  ///< By the last of one or more resignations.
    int capped = 0;    ///< At GameModel::length_cap.
    int failed = 0;
    int refused_deals = 0;  ///< Each was replaced by a game with other options.
    std::int64_t actions = 0;
    double seconds = 0;
    double slowest = 0;
};

/// Plays one game over random options, and throws at the first fault. A `thorough` game gets the
/// costly checks too.
void play_random_game(const Game& game, Seed seed, bool thorough, Tally& tally);

}  // namespace parlour::test

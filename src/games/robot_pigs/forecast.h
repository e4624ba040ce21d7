#pragma once

#include <vector>

#include "games/robot_pigs/battle.h"

/// What the computer expects: of a round, and of its opponent.
namespace parlour::robot_pigs {

/// How good the battle is for `seat` after the two programs have run. A win is about 1.
[[nodiscard]] double round_value(Battle battle, Seat seat, const Program& own,
                                 const Program& other);

struct Guess {
    Program program;
    double chance = 0;
};
using Guesses = std::vector<Guess>;

/// What a seat will run next if it keeps to a cycle of programs, given its latest, newest first.
/// The chances add up to less than 1, and grow with each round that the cycle has held.
[[nodiscard]] Guesses habits(const std::vector<Program>& recent);

}  // namespace parlour::robot_pigs

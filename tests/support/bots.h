#pragma once

#include <set>

#include "support/games.h"

/// What the tests of computer players share.
namespace parlour::test {

/// The computer's choice for the first seat to move, when it is told to stop before it starts.
[[nodiscard]] std::string hurried_choice(const History& history, int level, Seed seed);
/// The different actions that a level chooses, over several seeds.
[[nodiscard]] std::set<std::string> choices_of(const History& history, int level, int seeds);

}  // namespace parlour::test

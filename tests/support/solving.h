#pragma once

#include "support/games.h"

/// What the tests of solvers share.
namespace parlour::test {

/// The game's own solver, with all the time that it needs.
[[nodiscard]] Solution solution_of(const History& history, int threads = 1,
                                   std::size_t memory = Budget{}.memory);
/// Whether the solver gives up when it is told to stop before it starts.
[[nodiscard]] bool solver_stops(const History& history);
[[nodiscard]] History after_playing(History history, const std::string& action);

/// For a game whose score counts the actions left: the mover's score if it plays `action`, given
/// the score of the position after it.
[[nodiscard]] int actions_left_with(const History& history, const std::string& action,
                                    const std::function<int(const History&)>& score_of);
/// The higher, the better a score of that kind is.
[[nodiscard]] int appeal_of(int actions_left);

}  // namespace parlour::test

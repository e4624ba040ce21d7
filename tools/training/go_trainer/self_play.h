#pragma once

#include <string>

#include "games/go/engine/simulation.h"

namespace parlour::go::trainer {

/// A move, and how the search shared its visits. A move of the random opening has no verdicts.
struct Turn {
    goban::Spot move = goban::nowhere;
    std::vector<search::Verdict> verdicts;
};
using Game = std::vector<Turn>;

[[nodiscard]] goban::Chains empty_board();
[[nodiscard]] Game play_game(Weights weights, int playouts, Seed seed);

/// A line of numbers for each game.
[[nodiscard]] std::string write_games(const std::vector<Game>& games);
[[nodiscard]] std::vector<Game> read_games(const std::string& text);

}  // namespace parlour::go::trainer

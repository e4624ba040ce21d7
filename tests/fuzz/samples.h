#pragma once

#include "table/computer_seat.h"

/// Real games, for seeds and for the probes that need a game to read into.
namespace parlour::fuzz {

/// A game's id and its settings, such as `go size=5`: the usual ones, and two kinds of small board.
[[nodiscard]] std::vector<std::string> subjects_of(const GameModel& game);
/// Those of every game.
[[nodiscard]] std::vector<std::string> all_subjects();
/// One with a small board.
[[nodiscard]] std::string small_subject(const GameModel& game);

/// That game, not yet begun and with a person in each seat. It is dealt only once.
[[nodiscard]] const Record& start_of(std::string_view subject);

/// Takes up to `count` random steps; fewer if the game ends. In real time most are ticks.
void play_at_random(History& history, int count, Seed seed = 1);
/// A game of a few steps, with a variation.
[[nodiscard]] Record short_game(std::string_view subject);

/// Time is up at the first look, so that a bot answers at once.
[[nodiscard]] Clock racing_clock();
inline constexpr Budget least_budget{.time = Duration(1), .memory = 1 << 16};

}  // namespace parlour::fuzz

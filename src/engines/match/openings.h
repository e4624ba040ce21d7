#pragma once

#include "table/history.h"

namespace parlour::engines {

/// How many chance moves it takes to give each round a game of its own: none where the game deals
/// or hides something itself.
[[nodiscard]] int usual_opening_length(const Record& record);

/// Plays up to `length` chance moves, but none that would end the game.
void play_chance_opening(History& history, int length, Seed seed);

/// The lines of a file of openings, each a list of moves. Throws an Error that names the line if
/// one cannot be played from `start`, or ends the game.
[[nodiscard]] std::vector<std::string> parse_openings(std::string_view text, const Record& start);
/// The same from the file, which the Error names too.
[[nodiscard]] std::vector<std::string> read_openings(const std::string& path, const Record& start);

}  // namespace parlour::engines

#pragma once

#include <string>

#include "table/game_model.h"

namespace parlour::game_pages {

/// The section on a game's options and presets, as Markdown. Empty if it has no options.
[[nodiscard]] std::string option_tables(const GameModel& game);

/// How many can play, under any options: "2", or "2 or 4".
[[nodiscard]] std::string seat_counts(const GameModel& game);

}  // namespace parlour::game_pages

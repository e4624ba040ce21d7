#pragma once

#include <vector>

#include "scene/game_view.h"
#include "table/game_model.h"

namespace parlour {

struct Game {
    GameModel model;
    scene::GameView view;
};

/// Every game in catalog.def. They live as long as the program.
[[nodiscard]] const std::vector<Game>& catalog();
/// Reads the id in any case. Throws an Error that lists the games.
[[nodiscard]] const Game& find_game(std::string_view id);

/// The game's rules and controls for players, as Markdown.
[[nodiscard]] std::string_view help_text(const GameModel& game);
/// The position on the game's gallery card, as a spectator sees it.
[[nodiscard]] Observation poster_position(const Game& game);

}  // namespace parlour

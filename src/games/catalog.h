#pragma once

#include <vector>

#include "games/groups.h"
#include "scene/game_view.h"
#include "table/game_model.h"

namespace parlour {

struct Game {
    GameModel model;
    scene::GameView view;
    Group group = Group::board;
};

/// The games in catalog.def that users are offered. They live as long as the program.
[[nodiscard]] const std::vector<Game>& catalog();
/// The others, which show how to write a game. They open by their ids, but are in no list.
[[nodiscard]] const std::vector<Game>& examples();
[[nodiscard]] bool is_example(const GameModel& game);
/// In the catalog or the examples; null if there is none. Reads the id in any case.
[[nodiscard]] const Game* game_with_id(std::string_view id);
/// The same, but throws an Error that lists the catalog.
[[nodiscard]] const Game& find_game(std::string_view id);

/// The game's rules and controls for players, as Markdown.
[[nodiscard]] std::string_view help_text(const GameModel& game);
/// The position on the game's gallery card, as a spectator sees it.
[[nodiscard]] Observation poster_position(const Game& game);

}  // namespace parlour

#include "games/catalog.h"

#include "core/text.h"
#include "games/game_asset.h"
#include "table/move_text.h"

namespace parlour {

#define PARLOUR_GAME(game, group) \
    namespace game {              \
    GameModel model();            \
    scene::GameView view();       \
    }
#include "games/catalog.def"
#undef PARLOUR_GAME

const std::vector<Game>& catalog() {
    static const std::vector<Game> games{
#define PARLOUR_GAME(game, group) {game::model(), game::view()},
#include "games/catalog.def"
#undef PARLOUR_GAME
    };
    return games;
}

const Game& find_game(std::string_view id) {
    std::vector<std::string> ids;
    for (const Game& game : catalog()) {
        if (game.model.id == lower_case(id)) return game;
        ids.emplace_back(game.model.id);
    }
    throw Error(say("there is no game {0}; the games are {1}", quote(id), join(ids, ", ")));
}

std::string_view help_text(const GameModel& game) {
    return game_asset(game.id, "help.md");
}

Observation poster_position(const Game& game) {
    const scene::Poster& poster = game.view.poster;
    const Options options = game.model.options.resolve(parse_settings(poster.settings));
    History history(new_record(game.model, options, poster.seed));
    play_moves(history, poster.moves);
    return history.now().observe(spectator);
}

}  // namespace parlour

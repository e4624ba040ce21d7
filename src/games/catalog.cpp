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

namespace {

enum class Shelf { catalog, examples };

std::vector<Game> games_on(Shelf shelf) {
    std::vector<Game> games;
    const auto add = [&](GameModel (*model)(), scene::GameView (*view)(), Group group) {
        if ((group == Group::example) == (shelf == Shelf::examples))
            games.push_back({model(), view(), group});
    };
#define PARLOUR_GAME(game, group) add(game::model, game::view, Group::group);
#include "games/catalog.def"
#undef PARLOUR_GAME
    return games;
}

}  // namespace

const std::vector<Game>& catalog() {
    static const std::vector<Game> games = games_on(Shelf::catalog);
    return games;
}

const std::vector<Game>& examples() {
    static const std::vector<Game> games = games_on(Shelf::examples);
    return games;
}

bool is_example(const GameModel& game) {
    const Game* known = game_with_id(game.id);
    return known != nullptr && known->group == Group::example;
}

const Game* game_with_id(std::string_view id) {
    const std::string wanted = lower_case(id);
    for (const auto* games : {&catalog(), &examples()}) {
        for (const Game& game : *games) {
            if (game.model.id == wanted) return &game;
        }
    }
    return nullptr;
}

const Game& find_game(std::string_view id) {
    if (const Game* game = game_with_id(id)) return *game;
    std::vector<std::string> ids;
    for (const Game& game : catalog()) ids.emplace_back(game.model.id);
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

#include "store/position_request.h"

#include <algorithm>

#include "core/text.h"
#include "games/catalog.h"
#include "store/game_files.h"
#include "store/system.h"
#include "table/move_text.h"

namespace parlour {
namespace {

Seed parse_seed(std::string_view text) {
    if (const auto seed = parse_integer<Seed>(trimmed(text))) return *seed;
    throw Error(
        say("the seed must be a whole number from 0 to {0}, not {1}", ~Seed{0}, quote(text)));
}

Record open_source(const PositionRequest& request) {
    if (request.names_file()) {
        if (!request.preset.empty() || !request.settings.empty() || request.seed) {
            throw Error(say("--preset, --set and --seed go with a game, not with a file"));
        }
        return open_game(request.source);
    }
    const GameModel& game = find_game(request.source).model;
    Settings settings;
    for (const std::string& text : request.settings) settings.push_back(parse_setting(text));
    const Options options = game.options.resolve(settings, request.preset);
    Record record =
        new_record(game, options, request.seed ? parse_seed(*request.seed) : fresh_seed());
    record.fresh = !request.seed && trimmed(request.moves).empty();
    return record;
}

}  // namespace

bool PositionRequest::names_file() const {
    const auto is_source = [&](const Game& game) { return game.model.id == lower_case(source); };
    if (std::ranges::any_of(catalog(), is_source)) return false;
    std::error_code ignored;
    return source.find_first_of("./") != std::string::npos ||
           std::filesystem::exists(source, ignored);
}

Record open_position(const PositionRequest& request) {
    Players players;
    for (const std::string& word : request.players) players.push_back(parse_player(word));
    Record record = open_source(request);
    seat_players(record, players);
    History history(std::move(record));
    play_moves(history, request.moves);
    return history.record();
}

}  // namespace parlour

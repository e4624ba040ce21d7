#include "store/position_request.h"

#include "core/text.h"
#include "games/catalog.h"
#include "store/files.h"
#include "store/option_files.h"
#include "store/system.h"
#include "table/move_text.h"
#include "table/setup.h"

namespace parlour {
namespace {

Seed parse_seed(std::string_view text) {
    if (const auto seed = parse_integer<Seed>(trimmed(text))) return *seed;
    throw Error(
        say("the seed must be a whole number from 0 to {0}, not {1}", ~Seed{0}, quote(text)));
}

Record open_source(const PositionRequest& request) {
    if (request.names_file()) {
        if (!request.preset.empty() || !request.settings.empty() || request.seed ||
            request.time_limit) {
            throw Error(say("--preset, --set, --seed and --clock go with a game, not with a file"));
        }
        return open_game(request.source, request.pick, request.tell);
    }
    if (request.pick) throw Error(say("--pick goes with a file, not with a game"));
    const GameModel& game = find_game(request.source).model;
    Settings settings;
    for (const std::string& text : request.settings) settings.push_back(parse_setting(text));
    const Options options =
        game.options.resolve(with_files_loaded(game.options, settings), request.preset);
    Record record =
        new_record(game, options, request.seed ? parse_seed(*request.seed) : fresh_seed());
    record.fresh = !request.seed && trimmed(request.moves).empty();
    if (request.time_limit) set_time_limit(record, parse_time_limit(*request.time_limit));
    return record;
}

}  // namespace

bool PositionRequest::names_file() const {
    return game_with_id(source) == nullptr && may_name_file(source);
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

Record seated_for_play(Record record, const PositionRequest& request, bool program_starts) {
    if (request.names_file() || !request.players.empty() || record.tree.size() > 1) return record;
    record.players = setup_of(record).with_starter(program_starts).players;
    return seated_by_custom(std::move(record), steady_clock());
}

}  // namespace parlour

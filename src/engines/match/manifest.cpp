#include "engines/match/manifest.h"

#include <limits>

#include "core/text.h"
#include "formats/checksum.h"
#include "formats/game_json.h"
#include "games/catalog.h"

namespace parlour::engines {
namespace {

using nlohmann::json;

constexpr const char* format_name = "parlour-match";
constexpr int format_version = 1;

std::string entrant_name(const Player& player) {
    if (player.kind == Player::Kind::engine) return player.name;
    return (player.kind == Player::Kind::computer ? "level " : "") + player_word(player);
}

}  // namespace

std::optional<std::string> Manifest::difference(const Manifest& other) const {
    if (game != other.game) return "game";
    if (seed != other.seed) return "seed";
    for (const auto& [name, value] : terms) {
        if (other.terms.contains(name) && other.terms.at(name) != value) return name;
    }
    return entrants == other.entrants ? std::nullopt : std::optional("players");
}

Manifest manifest_of(const Schedule& schedule, const Budget& budget, int games) {
    const Record& start = schedule.start;
    Manifest manifest{std::string(start.game->id), start.start.seed, games};
    std::vector<std::string> players;
    for (const Player& player : start.players) {
        manifest.entrants.push_back(entrant_name(player));
        players.push_back(player_word(player));
    }
    manifest.terms = {{"players", printable(join(players, " against "), any_number)},
                      {"options", start.start.options.text()},
                      {"position", schedule.keeps_board ? checksum(start) : "new"},
                      {"openings", checksum(schedule.openings)},
                      {"opening moves", std::to_string(schedule.chance_moves)},
                      {"clock", start.time_limit ? time_limit_text(*start.time_limit) : "none"},
                      {"time", std::to_string(budget.time.count())},
                      {"threads", std::to_string(budget.threads)},
                      {"memory", std::to_string(budget.memory)}};
    return manifest;
}

std::string write_manifest(const Manifest& manifest) {
    const json document{{"format", format_name},   {"version", format_version},
                        {"game", manifest.game},   {"seed", std::to_string(manifest.seed)},
                        {"games", manifest.games}, {"entrants", manifest.entrants},
                        {"terms", manifest.terms}};
    return document.dump(2) + '\n';
}

Manifest read_manifest(std::string_view text) {
    const json document = parse_json(text);
    const JsonReader reader(document, say("the match"));
    if (reader.text("format") != format_name) throw Error(say("it does not describe a match"));
    if (reader.integer("version", 1, any_number) > format_version) {
        throw Error(say("it is from a newer Parlour"));
    }
    Manifest manifest{std::string(find_game(reader.text("game")).model.id), read_seed(reader),
                      reader.integer("games", 1, most_games)};
    try {
        reader.array("entrants").get_to(manifest.entrants);
        reader.object("terms").get_to(manifest.terms);
    } catch (const json::type_error&) {
        throw Error(say("its entrants and terms should be text"));
    }
    if (manifest.entrants.empty() || manifest.entrants.size() > max_seats) {
        reader.fail("entrants", say("a name for each seat"));
    }
    for (std::string& name : manifest.entrants) name = clean_name(name);
    return manifest;
}

}  // namespace parlour::engines

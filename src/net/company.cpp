#include "net/company.h"

#include <array>

#include "formats/game_json.h"
#include "net/message.h"
#include "net/protocol.h"

namespace parlour::net {
namespace {

using nlohmann::json;

constexpr std::array<std::string_view, 4> proposal_words{"draw", "undo", "pause", "rematch"};

Player read_player(const JsonReader& reader, bool own) {
    const std::string& word = reader.text("player");
    Player player{own ? Player::Kind::person : Player::Kind::remote};
    if (word == "random") player.kind = Player::Kind::random;
    if (word == "engine") player.kind = Player::Kind::engine;
    if (word == "computer")
        player = Player::computer(reader.integer("level", lowest_level, highest_level));
    player.name = clean_name(reader.text("name"));
    return player;
}

/// An engine's command stays with the host.
json write_player(const Player& player) {
    json object{{"player", "human"}, {"name", player.name}};
    if (player.kind == Player::Kind::random) object["player"] = "random";
    if (player.kind == Player::Kind::engine) object["player"] = "engine";
    if (player.kind == Player::Kind::computer)
        object.update({{"player", "computer"}, {"level", player.level}});
    return object;
}

std::optional<Motion> read_motion(const JsonReader& reader, int seat_count) {
    const auto what = parse_proposal(reader.text("what"));
    if (!what) return std::nullopt;
    return Motion{*what, reader.integer("number", 0, any_number),
                  reader.integer("by", 1, seat_count) - 1, read_seats(reader, "asked", seat_count)};
}

}  // namespace

std::string_view proposal_word(Proposal what) {
    return proposal_words[static_cast<int>(what)];
}

std::optional<Proposal> parse_proposal(std::string_view word) {
    const auto* found = std::ranges::find(proposal_words, word);
    if (found == proposal_words.end()) return std::nullopt;
    return static_cast<Proposal>(found - proposal_words.begin());
}

void write_company(json& message, const Company& company, const Players& players) {
    for (const Player& player : players) message["seats"].push_back(write_player(player));
    message.update({{"absent", seat_numbers(company.absent)},
                    {"vacant", seat_numbers(company.vacant)},
                    {"unready", seat_numbers(company.unready)},
                    {"countdown", company.countdown},
                    {"spectators", company.spectators}});
    if (const auto& motion = company.motion) {
        message["proposal"] = {{"what", proposal_word(motion->what)},
                               {"number", motion->number},
                               {"by", motion->by + 1},
                               {"asked", seat_numbers(motion->asked)}};
    }
}

Company read_company(const json& message, Players& players, Viewer own) {
    const JsonReader reader = reader_of(message);
    const int count = static_cast<int>(players.size());
    const json& seats = reader.array("seats");
    if (std::ssize(seats) != count) reader.fail("seats", say("a list of {0}", count));
    for (Seat seat = 0; seat < count; ++seat)
        players[seat] = read_player({seats[seat], say("seat {0}", seat + 1)}, seat == own);
    Company company{read_seats(reader, "absent", count), read_seats(reader, "vacant", count),
                    read_seats(reader, "unready", count),
                    reader.integer("countdown", 0, any_number),
                    reader.integer("spectators", 0, any_number)};
    if (reader.has("proposal"))
        company.motion = read_motion({reader.object("proposal"), say("the proposal")}, count);
    return company;
}

}  // namespace parlour::net

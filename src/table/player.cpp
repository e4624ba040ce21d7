#include "table/player.h"

#include <algorithm>

#include "core/error.h"
#include "core/text.h"
#include "search/thinking.h"

namespace parlour {
namespace {

/// The command without its folders.
std::string name_for(std::string_view command) {
    std::vector<std::string> parts;
    for (const std::string_view word : words(command)) parts.emplace_back(split(word, '/').back());
    return clean_name(join(parts, " "));
}

SeatSet seats_of_kinds(const Players& players, std::initializer_list<Player::Kind> kinds) {
    SeatSet seats;
    for (Seat seat = 0; seat < std::ssize(players); ++seat) {
        if (std::ranges::find(kinds, players[seat].kind) != kinds.end()) seats.insert(seat);
    }
    return seats;
}

}  // namespace

Player parse_player(std::string_view text) {
    const std::string word = lower_case(trimmed(text));
    if (word == "human") return {};
    if (word == "random") return {.kind = Player::Kind::random};
    const auto level = parse_integer(word);
    if (level && *level >= lowest_level && *level <= highest_level) return Player::computer(*level);
    if (const auto program = parse_program(text)) {
        return {Player::Kind::engine, 0, name_for(program->command), *program};
    }
    throw Error(
        say("a player is human, random, a level from {0} to {1}, gtp:COMMAND, gomocup:COMMAND or "
            "parlour:COMMAND, not {2}",
            lowest_level, highest_level, quote(text)));
}

std::string player_word(const Player& player) {
    if (player.kind == Player::Kind::computer) return std::to_string(player.level);
    if (player.kind == Player::Kind::engine) return program_text(player.program);
    return player.acts_freely() ? "human" : "random";
}

std::string clean_name(std::string_view name) {
    return std::string(trimmed(printable(trimmed(name), longest_name)));
}

SeatSet people(const Players& players) {
    return seats_of_kinds(players, {Player::Kind::person});
}

SeatSet remote_players(const Players& players) {
    return seats_of_kinds(players, {Player::Kind::remote});
}

SeatSet free_actors(const Players& players) {
    return seats_of_kinds(players, {Player::Kind::person, Player::Kind::remote});
}

bool is_called_you(const Players& players, Seat seat) {
    return people(players) == SeatSet{seat} && players[seat].name.empty();
}

Message display_name(const Players& players, Seat seat) {
    const Player& player = players[seat];
    if (!player.name.empty()) return verbatim(player.name);
    if (is_called_you(players, seat)) return say("You");
    if (player.acts_freely()) return say("Player {0}", seat + 1);
    const bool alone = std::ranges::count(players, player.kind, &Player::kind) == 1;
    if (player.kind == Player::Kind::random) {
        return alone ? say("Random") : say("Random {0}", seat + 1);
    }
    if (players.size() == 1) return say("Autopilot");
    return alone ? say("Computer") : say("Computer {0}", seat + 1);
}

std::optional<bool> program_starts(const Players& players) {
    if (players.size() != 2 || people(players).size() != 1 || free_actors(players).size() != 1)
        return std::nullopt;
    return !players.front().is_person();
}

Players with_starter(Players players, bool program_first) {
    if (program_starts(players) == !program_first) std::swap(players[0], players[1]);
    return players;
}

Players usual_players(int seat_count) {
    constexpr int easy_level = 2;
    Players players(seat_count, Player::computer(easy_level));
    players.front() = Player{};
    return players;
}

}  // namespace parlour

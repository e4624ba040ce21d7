#include "store/history/entry.h"

#include <algorithm>

#include "formats/checksum.h"
#include "games/catalog.h"
#include "table/history.h"

namespace parlour::history {
namespace {

Opposition opposition_of(const Player& player) {
    if (player.kind == Player::Kind::computer) return Level::of_computer(player.level).against;
    if (player.kind == Player::Kind::engine) return Opposition::engine;
    if (player.kind == Player::Kind::remote) return Opposition::remote;
    return player.is_person() ? Opposition::people : Opposition::random;
}

/// At a mixed table, the opponent who matters most.
Level level_of(const Record& record) {
    if (record.players.size() == 1) return {Opposition::solo, record.start.options.text()};
    if (people(record.players).size() > 1) return {Opposition::people};
    Opposition most = Opposition::solo;
    for (const Player& player : record.players) {
        if (player.is_person() || player.kind == Player::Kind::random) continue;
        most = std::max(most, opposition_of(player));
    }
    return {most == Opposition::solo ? Opposition::random : most};
}

Result result_of(const Players& players, SeatSet winners, bool ranks) {
    if (people(players).size() > 1) return Result::played;
    if (winners.contains(people(players).first())) return Result::win;
    if (players.size() == 1) return ranks ? Result::played : Result::loss;
    return winners.empty() ? Result::draw : Result::loss;
}

bool is_set_up_by_hand(const Record& record) {
    return std::ranges::any_of(record.tree.path_to(record.current), [&](NodeId node) {
        const Step& step = record.tree.step(node);
        return step.kind == Step::Kind::edit && !step.text.empty();
    });
}

}  // namespace

std::optional<int> Level::computer() const {
    const int level = static_cast<int>(against);
    return level >= lowest_level && level <= highest_level ? std::optional(level) : std::nullopt;
}

std::string Level::word() const {
    switch (against) {
        case Opposition::solo: return "solo";
        case Opposition::random: return "random";
        case Opposition::engine: return "engine";
        case Opposition::remote: return "remote";
        case Opposition::people: return "people";
    }
    return std::to_string(static_cast<int>(against));
}

std::optional<Entry> entry_for(const Record& record) {
    if (people(record.players).empty() || is_example(*record.game)) return std::nullopt;
    const History replayed(record);
    const Standing& end = replayed.now();
    if (!end.over()) return std::nullopt;

    Duration time = duration_of_ticks(end.tick_count());
    for (Seat seat = 0; seat < std::ssize(record.players); ++seat) time += end.thinking_time(seat);
    const Observation seen = end.observe(spectator);
    const auto& ranking = record.game->ranking;
    auto merit = (ranking ? ranking->judge : fastest_win)(seen, time);
    const SeatSet winners = seen.outcome->winners;
    const Result result = result_of(record.players, winners, merit.has_value());
    if (result != Result::win && record.players.size() > 1) merit.reset();
    return Entry{.game = std::string(record.game->id),
                 .options = record.start.options.brief_text(),
                 .level = level_of(record),
                 .players = record.players,
                 .winners = winners,
                 .result = result,
                 .points = merit ? std::optional(merit->points) : std::nullopt,
                 .time = merit ? merit->time.value_or(time) : time,
                 .moves = end.action_count() - end.tick_count(),
                 .helped = record.helped,
                 .fresh = record.fresh,
                 // Help on a known board may be a replay of somebody else's last move.
                 .practice = is_set_up_by_hand(record) || (record.helped && !record.fresh)};
}

std::string origin_of(const Record& record) {
    return checksum({std::string(record.game->id), record.start.options.text(),
                     std::to_string(record.start.seed), record.start.deal});
}

std::string line_of(const Record& record) {
    std::vector<std::string> fields;
    for (const NodeId node : record.tree.path_to(record.current)) {
        const Step& step = record.tree.step(node);
        fields.insert(fields.end(),
                      {std::to_string(static_cast<int>(step.kind)), std::to_string(step.seat),
                       step.text, std::to_string(step.repeat)});
    }
    return checksum(fields);
}

}  // namespace parlour::history

#include "table/record.h"

#include <algorithm>

namespace parlour {

Record new_record(const GameModel& game, const Options& options, Seed seed) {
    Start start{.options = options,
                .seat_count = game.seat_count(options),
                .seed = seed,
                .rules_version = game.rules_version};
    if (game.deal) {
        constexpr std::uint64_t dealing = 0xdea1;
        Random random(derive_seed(seed, dealing));
        start.deal = game.deal(options, random);
    }
    return {.game = &game, .start = start, .players = usual_players(start.seat_count)};
}

Record restarted(const Record& record) {
    Record again{.game = record.game,
                 .start = record.start,
                 .players = record.players,
                 .time_limit = record.time_limit,
                 .fresh = false};
    for (const NodeId node : record.tree.path_to(record.tip)) {
        const Step& step = record.tree.step(node);
        if (step.kind != Step::Kind::edit) break;
        if (step.text.empty()) continue;
        again.tip = again.current =
            again.tree.add(again.current, {step.kind, step.seat, step.text});
    }
    return again;
}

void seat_players(Record& record, const Players& players) {
    if (std::ssize(players) > record.start.seat_count) {
        throw Error(say_count(
            record.start.seat_count, "{1} has {0} seat, but {2} players were given",
            "{1} has {0} seats, but {2} players were given", record.game->id, players.size()));
    }
    std::ranges::copy(players, record.players.begin());
}

Record with_new_players(Record record, const Players& players) {
    seat_players(record, players);
    record.helped = record.helped || record.tree.size() > 1;
    return record;
}

void set_time_limit(Record& record, const TimeLimit& limit) {
    if (record.game->pace == Pace::real_time) {
        throw Error(say("{0} runs in real time, so it can have no time limit", record.game->id));
    }
    record.time_limit = limit;
}

}  // namespace parlour

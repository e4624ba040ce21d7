#include "table/setup.h"

#include <algorithm>

#include "table/table.h"

namespace parlour {
namespace {

/// Turning the table, rather than shuffling it, keeps partners together.
void draw_lots(Record& record) {
    constexpr std::uint64_t lot = 0x107;
    Random random(derive_seed(record.start.seed, lot));
    Players& players = record.players;
    std::ranges::rotate(players, players.begin() + random.below(record.start.seat_count));
}

Record after_programs_opening(Record record, const Clock& clock) {
    record.players = with_starter(record.players, true);
    QueueWorker worker;
    Table table(std::move(record), {clock, &worker, {.time = Duration(150)}});
    table.resume();
    worker.run_one();
    return table.record();
}

}  // namespace

Setup Setup::with_starter(bool program_first) const {
    Setup setup = *this;
    if (game->pace == Pace::turns) setup.players = parlour::with_starter(players, program_first);
    return setup;
}

Setup usual_setup(const GameModel& game) {
    const Options options = game.options.resolve();
    return {&game, options, usual_players(game.seat_count(options))};
}

Setup setup_of(const Record& record) {
    return {record.game, record.start.options, record.players, record.time_limit};
}

Record seated_by_custom(Record record, const Clock& clock) {
    const Starter starter = setup_of(record).starter();
    if (starter == Starter::program) return after_programs_opening(std::move(record), clock);
    if (starter == Starter::lot) draw_lots(record);
    return record;
}

Record begin_game(const Setup& setup, Seed seed, const Clock& clock) {
    Record record = new_record(*setup.game, setup.options, seed);
    seat_players(record, setup.players);
    if (setup.time_limit) set_time_limit(record, *setup.time_limit);
    return seated_by_custom(std::move(record), clock);
}

}  // namespace parlour

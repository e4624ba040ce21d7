#include "engines/match/schedule.h"

#include "engines/match/openings.h"
#include "table/move_text.h"
#include "table/play_out.h"

namespace parlour::engines {

std::vector<int> Schedule::numbers(int games, Shard shard) const {
    std::vector<int> own;
    for (int number = 0; number < games; ++number) {
        if (number / seat_count() % shard.count == shard.index) own.push_back(number);
    }
    return own;
}

Record Schedule::set_up(int number) const {
    const int round = number / seat_count();
    const Seed seed = derive_seed(start.start.seed, round);
    Record record = keeps_board ? start : new_record(*start.game, start.start.options, seed);
    record.time_limit = start.time_limit;
    for (int entrant = 0; entrant < seat_count(); ++entrant) {
        record.players[seat_of(entrant, number, seat_count())] = start.players[entrant];
    }
    History history(std::move(record));
    if (!openings.empty()) play_moves(history, openings[round % openings.size()]);
    play_chance_opening(history, chance_moves, ~seed);
    return history.record();
}

Record Schedule::play(int number, Services services) const {
    services.variation = derive_seed(~start.start.seed, number);
    return play_out(set_up(number), std::move(services));
}

}  // namespace parlour::engines

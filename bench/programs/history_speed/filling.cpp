#include "history_speed/filling.h"

#include <fmt/core.h>

#include "games/catalog.h"
#include "table/history.h"

namespace parlour::history {
namespace {

Record begun(Mix mix, Random& random, Seed seed) {
    static const std::vector<std::string_view> games{
        "four-in-a-row", "gomoku", "reversi", "morris", "quixo", "dots-and-boxes", "snake"};
    if (mix == Mix::one_solo_game) {
        const GameModel& game = find_game("minesweeper").model;
        const int width = 6 + random.below(15);
        const int height = 6 + random.below(15);
        const std::string settings =
            fmt::format("width={} height={} mines={}", width, height, 1 + random.below(25));
        return new_record(game, game.options.resolve(parse_settings(settings)), seed);
    }
    const GameModel& game = find_game(mix == Mix::one_game ? games[0] : random.pick(games)).model;
    return new_record(game, game.options.resolve(), seed);
}

/// No page reads the moves, so a few are enough.
Record finished(Record record, Random& random) {
    constexpr int most_moves = 4;
    const int seats = record.start.seat_count;
    if (seats > 1) record.players[1] = Player::computer(lowest_level + random.below(highest_level));
    record.helped = random.below(10) == 0;
    History game(std::move(record));
    for (int move = 0; seats > 1 && move < most_moves; ++move) {
        const Seat seat = game.now().to_move().first();
        game.take({.seat = seat,
                   .text = game.now().state().random_action(seat, random),
                   .thought = Duration(random.below(60'000))});
    }
    const bool drawn = seats > 1 && random.below(8) == 0;
    game.take({drawn ? Step::Kind::agreed_draw : Step::Kind::resignation, random.below(seats)});
    return game.record();
}

}  // namespace

void fill(const Archive& archive, Mix mix, int count) {
    constexpr int batch = 5000;
    for (int kept = archive.statistics("").totals.kept; kept < count;) {
        Random random(kept);
        std::vector<Record> records;
        while (std::ssize(records) < batch && kept < count) {
            records.push_back(finished(begun(mix, random, kept++), random));
        }
        archive.keep_all(records);
    }
}

}  // namespace parlour::history

// Prints one figure for bench/go that parlour-cli does not count.
// Usage: go_speed playouts SIZE THREADS   playouts a second of a search from the empty board
//        go_speed games SIZE              random games a second, with no stone proposed as dead

#include <iostream>

#include "core/text.h"
#include "games/catalog.h"
#include "games/common/goban/instinct.h"
#include "games/go/simulation.h"
#include "store/system.h"
#include "table/record.h"

namespace parlour::go {
namespace {

constexpr Duration duration{1000};

double per_second(std::int64_t count, Duration time) {
    return static_cast<double>(count) / std::chrono::duration<double>(time).count();
}

double playout_speed(const Start& start, int threads) {
    const Budget budget{.time = duration, .threads = threads, .run_at_once = run_on_threads};
    Thinking thinking(highest_level, fresh_seed(), budget, steady_clock());
    const Simulation game{Position(start)};
    search::MonteCarlo search(game, game.candidates(), budget.memory / 2, Simulation::tree_policy);
    const std::int64_t playouts = search.run(goban::most_playouts, thinking);
    return per_second(playouts, thinking.elapsed());
}

/// As `parlour-cli bench` plays them, where judging the dead stones takes nearly all the time.
double game_speed(const Record& record) {
    const Clock clock = steady_clock();
    const Duration started = clock();
    Random random(fresh_seed());
    int games = 0;
    for (; clock() - started < duration; ++games) {
        const auto state = record.game->start(record.start);
        while (!state->to_move().empty()) {
            const Seat seat = state->to_move().first();
            state->apply(seat, state->random_action(seat, random), "none");
        }
    }
    return per_second(games, clock() - started);
}

std::optional<double> measure(const std::vector<std::string>& words) {
    if (words.size() < 2) return std::nullopt;
    const GameModel& go = find_game("go").model;
    const Record record = new_record(go, go.options.resolve({{"size", words[1]}}), 0);
    if (words.size() == 2 && words[0] == "games") return game_speed(record);
    const int threads = words.size() == 3 ? parse_integer(words[2]).value_or(0) : 0;
    if (words[0] == "playouts" && threads > 0) return playout_speed(record.start, threads);
    return std::nullopt;
}

}  // namespace
}  // namespace parlour::go

int main(int count, char** arguments) {
    try {
        if (const auto speed = parlour::go::measure({arguments + 1, arguments + count})) {
            std::cout << static_cast<int>(*speed) << '\n';
            return 0;
        }
        std::cerr << "Usage: go_speed playouts SIZE THREADS, or go_speed games SIZE\n";
    } catch (const std::exception& error) {
        std::cerr << "go_speed: " << error.what() << '\n';
    }
    return 2;
}

// Prints one figure for bench/go that parlour-cli does not count.
// Usage: go_speed playouts SIZE THREADS   playouts a second of a search from the empty board

#include <iostream>

#include "core/text.h"
#include "games/catalog.h"
#include "games/common/goban/instinct.h"
#include "games/go/engine/simulation.h"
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

std::optional<double> measure(const std::vector<std::string>& words) {
    if (words.size() < 2) return std::nullopt;
    const GameModel& go = find_game("go").model;
    const Record record = new_record(go, go.options.resolve({{"size", words[1]}}), 0);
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
        std::cerr << "Usage: go_speed playouts SIZE THREADS\n";
    } catch (const std::exception& error) {
        std::cerr << "go_speed: " << error.what() << '\n';
    }
    return 2;
}

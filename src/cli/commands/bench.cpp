#include <fmt/core.h>

#include "cli/commands/best.h"
#include "cli/commands/commands.h"
#include "cli/commands/json.h"
#include "cli/commands/timer.h"
#include "games/catalog.h"

namespace parlour::cli {
namespace {

struct Speed {
    std::string_view game;
    double games_per_second = 0;
    double actions_per_second = 0;
    double nodes_per_second = 0;
};

constexpr Duration time_for_each_part{500};
constexpr Budget move_budget{.time = Duration(100)};

Speed rules_speed(const GameModel& game, const Clock& clock) {
    const Options options = game.options.resolve();
    const Duration deadline = clock() + time_for_each_part;
    const Timer timer;
    Random random(1);
    double games = 0;
    double actions = 0;
    // Batches grow, so that neither the clock nor the dealing counts for much.
    for (int batch = 1; games == 0 || clock() < deadline; ++batch) {
        const auto start = game.start(new_record(game, options, batch).start);
        for (int played = 0; played < batch; ++played)
            actions += start->random_game(random, game.length_cap);
        games += batch;
    }
    const double seconds = timer.seconds();
    return {game.id, games / seconds, actions / seconds};
}

void take(History& history, std::string_view action) {
    if (history.now().over()) return;
    history.take({.seat = history.now().to_move().first(), .text = std::string(action)});
}

/// The top level plays itself, and only its thinking is timed.
double search_speed(const GameModel& game, const Clock& clock) {
    const Duration deadline = clock() + time_for_each_part;
    Seed seed = 0;
    double nodes = 0;
    double seconds = 0;
    do {
        History history(new_record(game, game.options.resolve(), ++seed));
        do {
            const Decision decision = decide(history, highest_level, move_budget, clock);
            nodes += static_cast<double>(decision.nodes);
            seconds += decision.seconds;
            take(history, decision.action);
            if (game.pace == Pace::real_time && decision.action != tick_action) {
                take(history, tick_action);
            }
        } while (!history.now().over() && clock() < deadline);
    } while (clock() < deadline);
    return nodes / seconds;
}

Speed measure(const GameModel& game, const Clock& clock) {
    Speed speed = rules_speed(game, clock);
    speed.nodes_per_second = search_speed(game, clock);
    return speed;
}

/// Measures one game, or every game, on its default options.
std::vector<Speed> bench(const std::optional<std::string>& game, const Clock& clock) {
    if (game) return {measure(find_game(*game).model, clock)};
    std::vector<Speed> speeds;
    for (const Game& each : catalog()) speeds.push_back(measure(each.model, clock));
    return speeds;
}

std::string as_text(const std::vector<Speed>& report) {
    std::string text = fmt::format("{:<16}{:>16}{:>14}{:>16}\n", "game", "random games/s",
                                   "actions/s", "search nodes/s");
    for (const Speed& speed : report) {
        text +=
            fmt::format("{:<16}{:>16.0f}{:>14.0f}{:>16.0f}\n", speed.game, speed.games_per_second,
                        speed.actions_per_second, speed.nodes_per_second);
    }
    return text;
}

std::string as_json(const std::vector<Speed>& report) {
    return json_line(array_of(report, [](const Speed& speed) {
        return Json{{"game", speed.game},
                    {"games_per_second", speed.games_per_second},
                    {"actions_per_second", speed.actions_per_second},
                    {"nodes_per_second", speed.nodes_per_second}};
    }));
}

}  // namespace

void declare_bench(Command& command) {
    auto& game = command.keep<std::optional<std::string>>();
    command.text("GAME", game, "A game's id; every game unless given");
    command.reports([&, &console = command.console()] { return bench(game, console.clock); });
}

}  // namespace parlour::cli

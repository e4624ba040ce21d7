// Prints, for bench/limits, the most milliseconds that a stop can take in one position.
// Usage: stop_time best|solve FILE STEPS MS   after STEPS of the file's game, with the stop at MS
//
// A stop waits for the search's next look at its token, and then for the search to wind up. So this
// adds the longest stretch without a look to the time from the look that saw the stop to the
// answer. It counts processor time, so that other programs do not disturb it.

#include <ctime>
#include <iostream>
#include <utility>

#include "core/text.h"
#include "store/game_files.h"
#include "store/system.h"
#include "table/history.h"

namespace parlour {
namespace {

double processor_ms() {
    return 1000.0 * static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
}

double worst_stop(const History& history, bool solves, int moment_ms) {
    const GameModel& game = *history.record().game;
    const Observation seen = history.now().observe(history.now().to_move().first());
    const Bot bot = game.bot;
    std::stop_source stop;
    // So long that every table has its full size.
    Thinking thinking(highest_level, 1, {.time = std::chrono::hours(1)}, steady_clock(),
                      stop.get_token());

    const double began = processor_ms();
    double last_look = began;
    double longest_stretch = 0;
    bool has_seen_stop = false;
    thinking.watch([&](const Thinking& watched) {
        if (has_seen_stop) return;
        const double now = processor_ms();
        longest_stretch = std::max(longest_stretch, now - std::exchange(last_look, now));
        has_seen_stop = stop.stop_requested() && watched.exhausted();
        if (now - began >= moment_ms) stop.request_stop();
    });
    if (solves) {
        std::ignore = game.solve(seen, thinking);
    } else {
        std::ignore = bot(seen, thinking);
    }
    const double rest = processor_ms() - last_look;
    return has_seen_stop ? longest_stretch + rest : std::max(longest_stretch, rest);
}

std::optional<double> measure(const std::vector<std::string>& words) {
    if (words.size() != 4 || (words[0] != "best" && words[0] != "solve")) return std::nullopt;
    const auto steps = parse_integer(words[2]);
    const auto moment_ms = parse_integer(words[3]);
    History history(open_game(words[1]));
    if (!steps || *steps < 0 || *steps >= history.length() || !moment_ms) return std::nullopt;
    const bool solves = words[0] == "solve";
    if (solves && history.record().game->solve == nullptr) return std::nullopt;
    history.go_to(*steps);
    return worst_stop(history, solves, *moment_ms);
}

}  // namespace
}  // namespace parlour

int main(int count, char** arguments) {
    try {
        if (const auto time = parlour::measure({arguments + 1, arguments + count})) {
            std::cout << *time << '\n';
            return 0;
        }
        std::cerr << "Usage: stop_time best|solve FILE STEPS MS\n";
    } catch (const parlour::Error& refusal) {
        std::cerr << "stop_time: " << refusal.what() << '\n';
        return 1;
    } catch (const std::exception& error) {
        std::cerr << "stop_time: " << error.what() << '\n';
    }
    return 2;
}

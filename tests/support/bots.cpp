#include "support/bots.h"

namespace parlour::test {

std::string hurried_choice(const History& history, int level, Seed seed) {
    std::stop_source stop;
    stop.request_stop();
    Thinking thinking(level, seed, {}, frozen_clock(), stop.get_token());
    const Bot bot = history.record().game->bot;
    return bot(history.now().observe(history.now().to_move().first()), thinking);
}

std::set<std::string> choices_of(const History& history, int level, int seeds) {
    std::set<std::string> actions;
    for (int seed = 0; seed < seeds; ++seed) actions.insert(best_of(history, level, seed));
    return actions;
}

}  // namespace parlour::test

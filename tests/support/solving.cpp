#include "support/solving.h"

namespace parlour::test {
namespace {

std::optional<Solution> solve(const History& history, Thinking thinking) {
    const Observation seen = history.now().observe(history.now().to_move().first());
    return history.record().game->solve(seen, thinking);
}

}  // namespace

Solution solution_of(const History& history, int threads, std::size_t memory) {
    const Budget budget{.threads = threads, .memory = memory, .run_at_once = test::run_at_once};
    return solve(history, {highest_level, 1, budget, frozen_clock()}).value();
}

bool solver_stops(const History& history) {
    std::stop_source stop;
    stop.request_stop();
    return !solve(history, {highest_level, 1, {}, frozen_clock(), stop.get_token()});
}

History after_playing(History history, const std::string& action) {
    history.take({.seat = history.now().to_move().first(), .text = action});
    return history;
}

int actions_left_with(const History& history, const std::string& action,
                      const std::function<int(const History&)>& score_of) {
    const History next = after_playing(history, action);
    if (const auto winners = winners_of(next)) {
        if (winners->empty()) return 0;
        return winners->contains(history.now().to_move().first()) ? 1 : -1;
    }
    const int score = score_of(next);
    return -score - std::clamp(score, -1, 1);
}

int appeal_of(int actions_left) {
    return std::clamp(actions_left, -1, 1) * 1000 - actions_left;
}

}  // namespace parlour::test

#include "review_figures/self_play.h"

namespace parlour::figures {

Clock counting_clock() {
    return [looks = std::make_shared<int>()] { return Duration(++*looks); };
}

void play_a_move(History& game, int level, Random& random) {
    const Seat seat = game.now().to_move().first();
    Thinking thinking(level, random.next(), {}, [] { return Duration{}; });
    const Bot bot = game.record().game->bot;
    game.take({.seat = seat, .text = bot(game.now().observe(seat), thinking)});
}

double points_in(const Standing& ended, Seat seat) {
    const auto outcome = ended.observe(spectator).outcome;
    if (!outcome || outcome->winners.empty()) return 0.5;
    return outcome->winners.contains(seat) ? 1 : 0;
}

}  // namespace parlour::figures

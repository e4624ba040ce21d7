#include "table/computer_seat.h"

namespace parlour {

Seed decision_seed(Seed game_seed, Seat seat, int action_count) {
    return derive_seed(derive_seed(game_seed, seat), action_count);
}

ComputerSeat::ComputerSeat(const Record& record, Seat seat, Services services)
    : game_(*record.game),
      game_seed_(record.start.seed ^ services.variation),
      seat_(seat),
      player_(record.players[seat]),
      services_(std::move(services)),
      bot_(std::make_shared<Bot>(game_.bot)) {}

void ComputerSeat::ask(const Standing& now, std::function<void(const Answer&)> on_answer) {
    if (thinking_) return;
    thinking_ = true;
    services_.worker->post([this, decide = prepare_decision(now), stop = stop_.get_token(),
                            on_answer = std::move(on_answer)]() -> Worker::Reply {
        Answer answer;
        try {
            if (!stop.stop_requested()) answer.action = decide();
        } catch (const std::exception& error) {
            answer.failure = verbatim(error.what());
        }
        return [this, answer = std::move(answer), stop, on_answer] {
            // Stops are requested on this same thread, so `this` is alive if none has been.
            if (stop.stop_requested()) return;
            thinking_ = false;
            on_answer(answer);
        };
    });
}

void ComputerSeat::cancel() {
    if (!thinking_) return;
    thinking_ = false;
    stop_.request_stop();
    stop_ = {};
    bot_ = std::make_shared<Bot>(game_.bot);  // The old one may still be running.
}

std::function<std::string()> ComputerSeat::prepare_decision(const Standing& now) const {
    // Sealed actions do not count, so a choice does not depend on who submitted first.
    const Seed seed =
        decision_seed(game_seed_, seat_, now.action_count() - now.state().sealed_count());
    if (player_.kind == Player::Kind::random) {
        Random random(seed);
        return [action = now.state().random_action(seat_, random)] { return std::string(action); };
    }
    return [bot = bot_, seen = now.observe(seat_), level = player_.level, seed,
            budget = services_.budget, clock = services_.clock, stop = stop_.get_token()] {
        Thinking thinking(level, seed, budget, clock, stop);
        return (*bot)(seen, thinking);
    };
}

}  // namespace parlour

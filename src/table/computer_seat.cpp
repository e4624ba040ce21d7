#include "table/computer_seat.h"

#include "table/move_text.h"
#include "table/time_plan.h"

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
      bot_(std::make_shared<Bot>(game_.bot)) {
    if (player_.kind == Player::Kind::engine) engine_ = services_.make_engine(record, seat);
}

void ComputerSeat::ask(const History& history, std::function<void(const Answer&)> on_answer) {
    if (thinking_) return;
    const Standing& now = history.now();
    // The user has chosen an engine's time, and so will wait for it.
    const Duration time =
        time_for_move(history, seat_, player_.program.move_time.value_or(services_.budget.time),
                      engine_ ? std::nullopt : services_.longest_wait);
    // Sealed actions do not count, so a choice does not depend on who submitted first.
    ask({.seen = now.observe(seat_),
         .number = now.action_count() - now.state().sealed_count(),
         .time = time,
         .question = [&] { return question_for(history, seat_, time); },
         .random_action = [&](Random& random) { return now.state().random_action(seat_, random); }},
        std::move(on_answer));
}

void ComputerSeat::ask(const Task& task, std::function<void(const Answer&)> on_answer) {
    if (thinking_) return;
    thinking_ = true;
    auto job = [this, decide = prepare_decision(task), stop = stop_.get_token(),
                on_answer = std::move(on_answer)]() -> Worker::Reply {
        Answer answer;
        try {
            if (!stop.stop_requested()) answer = decide();
        } catch (const Error& error) {
            answer.failure = error.message();
        } catch (const std::exception& error) {
            answer.failure = verbatim(error.what());
        }
        return [this, answer = std::move(answer), stop, on_answer] {
            // Stops are requested on this same thread, so `this` is alive if none has been.
            if (stop.stop_requested()) return;
            thinking_ = false;
            if (answer.outlook) outlook_ = answer.outlook;
            on_answer(answer);
        };
    };
    services_.worker->post(std::move(job), task.time);
}

void ComputerSeat::cancel() {
    if (!thinking_) return;
    thinking_ = false;
    stop_.request_stop();
    stop_ = {};
    bot_ = std::make_shared<Bot>(game_.bot);  // The old one may still be running.
}

void ComputerSeat::game_over(const std::function<Question()>& end) {
    if (!engine_) return;
    services_.worker->post(
        [engine = engine_, question = end(), stop = stop_.get_token()] {
            engine->hear_result(question, stop);
            return [] {};
        },
        {});
}

bool ComputerSeat::accepts_draw(const Standing& now) const {
    constexpr int long_game = 30;
    constexpr double clearly_worse = -0.3;
    constexpr double hardly_better = 0.1;
    if (player_.kind == Player::Kind::random) return true;
    return outlook_ &&
           *outlook_ <= (now.action_count() >= long_game ? hardly_better : clearly_worse);
}

std::function<ComputerSeat::Answer()> ComputerSeat::prepare_decision(const Task& task) const {
    if (engine_) {
        return [engine = engine_, question = task.question(), stop = stop_.get_token()] {
            const std::string action = engine->answer(question, stop);
            return Answer{action, action == resign_word};
        };
    }
    const Seed seed = decision_seed(game_seed_, seat_, task.number);
    if (player_.kind == Player::Kind::random) {
        Random random(seed);
        return [action = task.random_action(random)] { return Answer{action}; };
    }
    Budget budget = services_.budget;
    budget.time = task.time;
    return [bot = bot_, seen = task.seen, level = player_.level, seed, budget,
            clock = services_.clock, stop = stop_.get_token()] {
        Thinking thinking(level, seed, budget, clock, stop);
        std::string action = (*bot)(seen, thinking);
        return Answer{std::move(action), thinking.concedes(), thinking.outlook()};
    };
}

}  // namespace parlour

#include "coach/hint.h"

#include "cli/commands/commands.h"
#include "cli/commands/json.h"
#include "cli/shared_arguments.h"

namespace parlour::cli {
namespace {

struct Advice {
    Hint hint;
    Message text;
};

Advice advise(const PositionRequest& position, Budget budget, const Clock& clock) {
    const History history(open_position(position));
    const GameModel& game = *history.record().game;
    const Standing& now = history.now();
    if (!coach::gives_hints(game))
        throw Error(say("{0} runs in real time, so it has no hints", game.id));
    if (now.over()) throw Error(say("the game is over, so there is no hint to give"));
    const Seat seat = now.to_move().first();
    // The game's seed is one of the things that a seat may not see.
    const Seed seed = derive_seed(now.action_count() - now.state().sealed_count(), seat);
    Thinking thinking(highest_level, seed, budget, clock);
    const Hint hint = coach::give_hint(game, now, seat, thinking);
    return {hint, coach::hint_text(hint)};
}

std::string as_text(const Advice& report) {
    return english(report.text) + '\n';
}

std::string as_json(const Advice& report) {
    const Hint& hint = report.hint;
    return json_line({{"action", hint.action},
                      {"reason", hint.reason.empty() ? Json() : Json(english(hint.reason))},
                      {"line", hint.line},
                      {"text", english(report.text)}});
}

}  // namespace

void declare_hint(Command& command) {
    const PositionRequest& position = add_position(command);
    auto& limits = command.keep<BudgetRequest>();
    limits.time = static_cast<int>(coach::hint_time.count());
    add_time(command, limits);
    command.reports([&, &console = command.console()] {
        return advise(position, limits.budget(), console.clock);
    });
}

}  // namespace parlour::cli

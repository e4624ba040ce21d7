#include "cli/commands/best.h"

#include "cli/commands/commands.h"
#include "cli/commands/json.h"
#include "cli/commands/timer.h"
#include "cli/shared_arguments.h"
#include "table/computer_seat.h"

namespace parlour::cli {

Decision decide(const History& history, int level, Budget budget, const Clock& clock) {
    const Standing& now = history.now();
    if (now.over()) throw Error(say("the game is over, so there is no move to find"));
    const Seat seat = now.to_move().first();
    const Seed seed = decision_seed(history.record().start.seed, seat,
                                    now.action_count() - now.state().sealed_count());
    const Observation seen = now.observe(seat);
    const Bot bot = history.record().game->bot;  // A copy, since a bot may remember things.

    const Timer timer;
    Thinking thinking(level, seed, budget, clock);
    std::string action = bot(seen, thinking);
    return {std::move(action), thinking.nodes(), timer.seconds()};
}

std::string as_text(const Decision& report) {
    return report.action + '\n';
}

std::string as_json(const Decision& report) {
    return json_line(
        {{"action", report.action}, {"nodes", report.nodes}, {"seconds", report.seconds}});
}

void declare_best(Command& command) {
    const PositionRequest& position = add_position(command);
    const int& level = add_level(command);
    const BudgetRequest& limits = add_budget(command);
    command.reports([&, &console = command.console()] {
        return decide(History(open_position(position)), level, limits.budget(), console.clock);
    });
}

}  // namespace parlour::cli

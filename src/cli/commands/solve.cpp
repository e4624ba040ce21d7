#include <ostream>

#include <fmt/core.h>

#include "cli/commands/commands.h"
#include "cli/commands/json.h"
#include "cli/commands/timer.h"
#include "cli/shared_arguments.h"
#include "core/text.h"
#include "games/catalog.h"
#include "table/history.h"

namespace parlour::cli {
namespace {

struct SolvedPosition {
    Solution solution;
    std::uint64_t nodes = 0;
    double seconds = 0;
};

/// A terminal gets one line, which is rewritten each second. A file gets ever fewer lines.
class ProgressLine {
public:
    explicit ProgressLine(const Console& console) : console_(console) {}
    ProgressLine(const ProgressLine&) = delete;
    ProgressLine& operator=(const ProgressLine&) = delete;
    ~ProgressLine() {
        if (console_.err_is_terminal && due_ > least_interval) console_.err << erase << std::flush;
    }

    void update(const Thinking& thinking) {
        const Duration now = thinking.elapsed();
        if (now < due_) return;
        std::string line = clock_text(now) + " solving";
        if (!thinking.progress().empty()) line += ": " + english(thinking.progress());
        console_.err << (console_.err_is_terminal ? erase + line : line + '\n') << std::flush;
        due_ =
            now + (console_.err_is_terminal ? least_interval : std::max(least_interval, now / 4));
    }

private:
    static constexpr Duration least_interval{1000};
    static constexpr const char* erase = "\r\x1b[K";

    const Console& console_;
    Duration due_ = least_interval;
};

Error no_solver_for(const GameModel& game) {
    std::vector<std::string> solvable;
    for (const Game& other : catalog()) {
        if (other.model.solve != nullptr) solvable.emplace_back(other.model.id);
    }
    return Error(
        say("{0} cannot be solved; the games that can are {1}", game.id, join(solvable, ", ")));
}

/// Takes as long as it needs, whatever `budget` says of time.
SolvedPosition solve(const PositionRequest& position, Budget budget, const Console& console) {
    const History history(open_position(position));
    const GameModel& game = *history.record().game;
    const Standing& now = history.now();
    if (game.solve == nullptr) throw no_solver_for(game);
    if (now.over()) throw Error(say("the game is over, so there is nothing to solve"));

    constexpr std::chrono::years unlimited{1000};
    budget.time = unlimited;
    ProgressLine progress(console);
    const Timer timer;
    Thinking thinking(highest_level, history.record().start.seed, budget, console.clock);
    thinking.watch([&progress](const Thinking& watched) { progress.update(watched); });
    Solution solution = game.solve(now.observe(now.to_move().first()), thinking).value();
    return {std::move(solution), thinking.nodes(), timer.seconds()};
}

const char* word_for(Solution::Result result) {
    if (result == Solution::Result::draw) return "draw";
    return result == Solution::Result::win ? "win" : "loss";
}

std::string as_text(const SolvedPosition& report) {
    const Solution& solution = report.solution;
    return fmt::format("{} for the seat to move, score {}, by {}\n{} nodes in {:.3f} s\n",
                       word_for(solution.result), solution.score, solution.action, report.nodes,
                       report.seconds);
}

std::string as_json(const SolvedPosition& report) {
    return json_line({{"result", word_for(report.solution.result)},
                      {"score", report.solution.score},
                      {"action", report.solution.action},
                      {"nodes", report.nodes},
                      {"seconds", report.seconds}});
}

}  // namespace

void declare_solve(Command& command) {
    const PositionRequest& position = add_position(command);
    auto& limits = command.keep<BudgetRequest>();
    add_resources(command, limits);
    command.reports(
        [&, &console = command.console()] { return solve(position, limits.budget(), console); });
}

}  // namespace parlour::cli

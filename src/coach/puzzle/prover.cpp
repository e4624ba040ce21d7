#include "coach/puzzle/prover.h"

#include <algorithm>
#include <span>

#include "coach/move_order.h"

namespace parlour::coach {
namespace {

using Status = Pursuit::Status;

/// It chooses among equally good actions, so that a lost defence still looks like one.
constexpr int tie_breaking_level = 3;
constexpr int utmost_ease = 1000;

}  // namespace

bool Prover::holds(const Pursuit& pursuit) {
    ++nodes_;
    if (!pursuit.open()) return pursuit.status() == Status::reached;
    if (stopped()) return false;
    if (pursuit.goal().kind != Goal::Kind::win) return search(pursuit);
    return solve(pursuit.state()).result ==
           (pursuit.own_turn() ? Solution::Result::win : Solution::Result::loss);
}

/// One action that holds settles the pursuer's turn, and one that does not settles the defender's.
bool Prover::search(const Pursuit& pursuit) {
    const bool own_turn = pursuit.own_turn();
    Killers& killers = killers_[{pursuit.goal().turns, own_turn}];
    std::vector<std::string> actions = pursuit.actions();
    for (std::size_t rank = killers.size(); rank-- > 0;) bring_forward(actions, killers[rank]);
    for (std::span left(actions); !left.empty(); left = left.subspan(1)) {
        if (holds(pursuit.after(left.front())) != own_turn) {
            // The place where the blow fell is the likeliest defence.
            if (!own_turn) bring_forward(left.subspan(1), last_blow_);
            continue;
        }
        if (std::ranges::count(killers, left.front()) == 0) killers.back() = left.front();
        bring_forward(killers, left.front());
        if (own_turn) last_blow_ = left.front();
        return own_turn;
    }
    return !own_turn;
}

bool Prover::holds_without(const Pursuit& pursuit, const std::string& action) {
    std::vector<std::string> actions = pursuit.actions();
    std::erase(actions, action);
    // A second way is most often the moves of the first in another order.
    for (const auto& [where, killers] : killers_) {
        for (const std::string& killer : killers) bring_forward(actions, killer);
    }
    return std::ranges::any_of(
        actions, [&](const std::string& other) { return holds(pursuit.after(other)); });
}

int Prover::ease(const Pursuit& pursuit) {
    if (pursuit.status() == Status::reached) return utmost_ease;
    int count = 0;
    for (Pursuit form = pursuit; holds(form); form = form.harder()) ++count;
    return count;
}

std::string Prover::best_action(const Pursuit& pursuit) {
    if (pursuit.goal().kind == Goal::Kind::win) return solve(pursuit.state()).action;
    std::vector<std::string> actions = pursuit.actions();
    const std::string natural = computer_action(pursuit.state(), tie_breaking_level, 1);
    if (natural != pass_action) bring_forward(actions, natural);
    const int sign = pursuit.own_turn() ? 1 : -1;
    const int ideal = pursuit.own_turn() ? utmost_ease : 0;
    std::optional<std::pair<int, std::string>> best;
    for (const std::string& action : actions) {
        const int merit = sign * ease(pursuit.after(action));
        if (!best || merit > best->first) best = {merit, action};
        if (merit == ideal) break;
    }
    return best.value().second;
}

std::string Prover::computer_action(const State& state, int level, Seed seed) const {
    Thinking own = thinking(level, seed);
    return Bot(game_.bot)(state.observe(state.to_move().first()), own);
}

Solution Prover::solve(const State& state) const {
    Thinking own = thinking(highest_level, 1);
    auto solution = game_.solve(state.observe(state.to_move().first()), own);
    if (solution) return *std::move(solution);
    return {.action = state.legal_actions(state.to_move().first()).value().front()};
}

Thinking Prover::thinking(int level, Seed seed) const {
    constexpr std::size_t memory = std::size_t{4} << 20;
    return {level, seed, {.memory = memory}, [] { return Duration{}; }, stop_};
}

}  // namespace parlour::coach

#pragma once

#include <map>

#include "coach/puzzle/goal.h"
#include "table/game_model.h"

namespace parlour::coach {

/// Decides whether goals can be forced: a win by the game's solver, and the rest by trying every
/// defence on the rules themselves. It reads no clock, so its answers are the same everywhere.
class Prover {
public:
    Prover(const GameModel& game, std::stop_token stop) : game_(game), stop_(std::move(stop)) {}

    /// After a stop, every answer comes at once and means nothing.
    [[nodiscard]] bool stopped() const { return stop_.stop_requested(); }
    /// The positions that it has tried on the rules.
    [[nodiscard]] std::uint64_t nodes() const { return nodes_; }

    [[nodiscard]] bool holds(const Pursuit& pursuit);
    /// Whether an action other than this one holds, where the pursuer is to move.
    [[nodiscard]] bool holds_without(const Pursuit& pursuit, const std::string& action);
    /// For an open pursuit: the mover's quickest way to the goal, or its longest resistance.
    [[nodiscard]] std::string best_action(const Pursuit& pursuit);
    /// 0 if the goal cannot be forced, 1 if it just can, and one more for each harder form that
    /// can.
    [[nodiscard]] int ease(const Pursuit& pursuit);
    /// What the computer would play at a level below the top, which is bounded by work.
    [[nodiscard]] std::string computer_action(const State& state, int level, Seed seed) const;

private:
    /// The actions that last settled such a position, newest first.
    using Killers = std::array<std::string, 3>;

    [[nodiscard]] bool search(const Pursuit& pursuit);
    [[nodiscard]] Solution solve(const State& state) const;
    [[nodiscard]] Thinking thinking(int level, Seed seed) const;

    const GameModel& game_;
    std::stop_token stop_;
    std::uint64_t nodes_ = 0;
    /// By the turns left, and whether it is the pursuer's.
    std::map<std::pair<int, bool>, Killers> killers_;
    std::string last_blow_;  ///< The pursuer's latest action that held.
};

}  // namespace parlour::coach

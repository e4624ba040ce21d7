#include "coach/puzzle/goal.h"

#include <algorithm>

#include "core/text.h"

namespace parlour::coach {
namespace {

using Kind = Goal::Kind;

constexpr std::array<std::string_view, 4> goal_words{"win", "win-in", "capture", "gain"};

int pieces_on(const TextBoard& board, Seat seat) {
    std::ptrdiff_t count = 0;
    for (const std::string& row : board.rows) count += std::ranges::count(row, "xo"[seat]);
    return static_cast<int>(count);
}

}  // namespace

std::string_view goal_word(Kind kind) {
    return goal_words.at(static_cast<std::size_t>(kind));
}

Kind parse_goal(std::string_view word) {
    const auto index = std::ranges::find(goal_words, word) - goal_words.begin();
    if (index == std::ssize(goal_words)) throw Error(say("there is no goal {0}", quote(word)));
    return static_cast<Kind>(index);
}

Pursuit::Pursuit(const State& state, Goal goal)
    : state_(state.clone()), seat_(state.to_move().first()), goal_(goal), tally_(tally()) {}

std::vector<std::string> Pursuit::actions() const {
    return state_->legal_actions(mover()).value();
}

Pursuit Pursuit::after(std::string_view action) const {
    Pursuit next = *this;
    // The other side would pass too, and end the play. Go's count is too slow to be searched.
    if (goal_.kind == Kind::capture && action == pass_action && own_turn()) {
        next.status_ = Status::failed;
        return next;
    }
    std::unique_ptr<State> state = state_->clone();
    state->apply(mover(), action, std::nullopt);
    next.state_ = std::move(state);
    next.tally_ = next.tally();
    next.status_ = next.judge(*this);
    return next;
}

Pursuit Pursuit::harder() const {
    Pursuit next = *this;
    if (goal_.kind == Kind::gain) {
        ++next.goal_.points;
    } else if (--next.goal_.turns <= 0) {
        next.status_ = Status::failed;
    }
    return next;
}

Pursuit::Tally Pursuit::tally() const {
    if (goal_.kind == Kind::gain) {
        return {static_cast<int>(state_->observe(spectator).scores[seat_]), 0};
    }
    if (goal_.kind != Kind::capture) return {};
    const TextBoard board = state_->observe(spectator).sight->text_board();
    return {pieces_on(board, seat_), pieces_on(board, opponent(seat_))};
}

Pursuit::Status Pursuit::judge(const Pursuit& before) {
    const bool over = state_->to_move().empty();
    if (goal_.kind == Kind::gain) {
        goal_.points -= tally_[0] - before.tally_[0];
        if (goal_.points <= 0) return Status::reached;
    } else if (goal_.kind == Kind::capture) {
        if (tally_[0] < before.tally_[0]) return Status::failed;
        if (tally_[1] < before.tally_[1]) return Status::reached;
    } else if (over && state_->observe(spectator).outcome.value().winners.contains(seat_)) {
        return Status::reached;
    }
    if (over) return Status::failed;
    const bool turn_counts = goal_.kind != Kind::win && before.own_turn() && !own_turn();
    if (turn_counts) --goal_.turns;
    return turn_counts && goal_.turns == 0 ? Status::failed : Status::open;
}

}  // namespace parlour::coach

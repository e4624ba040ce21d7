#include "table/standing.h"

#include "core/text.h"

namespace parlour {

Standing::Standing(const GameModel& game, const Start& start)
    : state_(game.start(start)), seat_count_(start.seat_count) {}

Standing::Standing(const Standing& other)
    : state_(other.state_->clone()),
      seat_count_(other.seat_count_),
      ruling_(other.ruling_),
      action_count_(other.action_count_),
      tick_count_(other.tick_count_),
      thinking_times_(other.thinking_times_) {}

Step Standing::take(Step step) {
    step.text = lower_case(trimmed(step.text));
    State::Applied applied = apply(step, std::nullopt);
    step.text = std::move(applied.action);
    step.deal = std::move(applied.deal);
    thinking_times_[step.seat] += step.thought;
    return step;
}

void Standing::retake(const Step& step) {
    for (int done = 0; done < step.repeat; ++done) apply(step, step.deal);
    thinking_times_[step.seat] += step.thought;
}

Observation Standing::observe(Viewer viewer) const {
    Observation seen = state_->observe(viewer);
    if (ruling_) {
        seen.to_move = {};
        seen.outcome = ruling_;
    }
    return seen;
}

State::Applied Standing::apply(const Step& step, std::optional<std::string_view> recorded_deal) {
    if (over()) throw Error(say("the game is over"));
    if (!SeatSet::all(seat_count_).contains(step.seat)) {
        throw Error(say("there is no seat {0}", step.seat + 1));
    }
    switch (step.kind) {
        case Step::Kind::action: return act(step, recorded_deal);
        case Step::Kind::edit: state_->edit(step.text); break;
        case Step::Kind::resignation: resign(step.seat); break;
        case Step::Kind::length_cap: ruling_ = {{}, say("the game reached its limit of length")};
    }
    return {.action = step.text};
}

State::Applied Standing::act(const Step& step, std::optional<std::string_view> recorded_deal) {
    if (!state_->to_move().contains(step.seat)) {
        throw Error(say("it is not seat {0}'s turn", step.seat + 1));
    }
    State::Applied applied = state_->apply(step.seat, step.text, recorded_deal);
    ++action_count_;
    if (applied.action == tick_action) ++tick_count_;
    return applied;
}

void Standing::resign(Seat seat) {
    SeatSet others = SeatSet::all(seat_count_);
    others.erase(seat);
    ruling_ = {others, others.empty() ? say("given up") : say("by resignation")};
}

}  // namespace parlour

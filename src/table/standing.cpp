#include "table/standing.h"

#include "core/text.h"

namespace parlour {

Standing::Standing(const Record& record)
    : state_(record.game->start(record.start)), seat_count_(record.start.seat_count) {
    times_left_.fill(record.time_limit);
}

Standing::Standing(const Standing& other)
    : state_(other.state_->clone()),
      seat_count_(other.seat_count_),
      ruling_(other.ruling_),
      action_count_(other.action_count_),
      tick_count_(other.tick_count_),
      thinking_times_(other.thinking_times_),
      times_left_(other.times_left_) {}

Step Standing::take(Step step) {
    step.text = lower_case(trimmed(step.text));
    State::Applied applied = apply(step, std::nullopt);
    step.text = std::move(applied.action);
    step.deal = std::move(applied.deal);
    charge(step);
    return step;
}

void Standing::retake(const Step& step) {
    for (int done = 0; done < step.repeat; ++done) apply(step, step.deal);
    charge(step);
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
    // An empty edit only carries a record's remarks, which may follow the end.
    const bool is_remark = step.kind == Step::Kind::edit && step.text.empty();
    if (over() && !is_remark) throw Error(say("the game is over"));
    if (!SeatSet::all(seat_count_).contains(step.seat)) {
        throw Error(say("there is no seat {0}", step.seat + 1));
    }
    switch (step.kind) {
        case Step::Kind::action: return act(step, recorded_deal);
        case Step::Kind::edit:
            if (!is_remark) state_->edit(step.text);
            break;
        case Step::Kind::resignation:
            forfeit(step.seat, seat_count_ == 1 ? say("given up") : say("by resignation"));
            break;
        case Step::Kind::timeout: forfeit(step.seat, say("time ran out")); break;
        case Step::Kind::forfeit: forfeit(step.seat, say("by forfeit")); break;
        case Step::Kind::agreed_draw: ruling_ = {{}, say("by agreement")}; break;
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

void Standing::forfeit(Seat seat, Message reason) {
    if (const auto winners = state_->withdraw(seat)) ruling_ = {*winners, std::move(reason)};
}

void Standing::charge(const Step& step) {
    thinking_times_[step.seat] += step.thought;
    if (auto& left = times_left_[step.seat]) {
        left = step.kind == Step::Kind::action ? left->after_move(step.thought)
                                               : left->after(step.thought);
    }
}

}  // namespace parlour

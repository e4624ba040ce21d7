#pragma once

#include "table/record.h"

namespace parlour {

/// Where a game stands after some steps: its rules' state, and what the table adds to that.
/// Every step of every game, live or replayed, is checked here.
class Standing {
public:
    /// Before the record's first step. Throws Error if its start is damaged.
    explicit Standing(const Record& record);
    Standing(const Standing& other);
    Standing(Standing&&) = default;
    Standing& operator=(const Standing& other) { return *this = Standing(other); }
    Standing& operator=(Standing&&) = default;
    ~Standing() = default;

    /// Takes a new step, and returns it as it should be recorded.
    /// Throws Error, and changes nothing, if it is not allowed.
    Step take(Step step);
    /// Takes a recorded step again, all its repeats included. Throws Error if it is not allowed.
    void retake(const Step& step);

    [[nodiscard]] const State& state() const { return *state_; }
    [[nodiscard]] SeatSet to_move() const { return ruling_ ? SeatSet{} : state_->to_move(); }
    [[nodiscard]] bool over() const { return to_move().empty(); }
    [[nodiscard]] Observation observe(Viewer viewer) const;

    /// Ticks count one by one.
    [[nodiscard]] int action_count() const { return action_count_; }
    [[nodiscard]] int tick_count() const { return tick_count_; }
    [[nodiscard]] Duration thinking_time(Seat seat) const { return thinking_times_[seat]; }
    /// As it stood after the seat's last step; empty in a game without a limit.
    [[nodiscard]] const std::optional<TimeLimit>& time_left(Seat seat) const {
        return times_left_[seat];
    }

private:
    State::Applied apply(const Step& step, std::optional<std::string_view> recorded_deal);
    State::Applied act(const Step& step, std::optional<std::string_view> recorded_deal);
    void forfeit(Seat seat, Message reason);
    void charge(const Step& step);

    std::unique_ptr<State> state_;
    int seat_count_;
    std::optional<Outcome> ruling_;  // An end that came from the table, not from the rules.
    int action_count_ = 0;
    int tick_count_ = 0;
    PerSeat<Duration> thinking_times_{};
    PerSeat<std::optional<TimeLimit>> times_left_;
};

}  // namespace parlour

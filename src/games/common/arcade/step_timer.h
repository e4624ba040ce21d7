#pragma once

#include "core/form.h"
#include "core/time.h"

namespace parlour {

/// Counts the ticks of a game that moves a whole cell at a time, `speed` times a second.
/// Step k falls on tick 60k / speed, rounded up.
class StepTimer {
public:
    explicit StepTimer(int speed) : speed_(speed) {}

    /// Whether a step falls on this tick.
    bool tick() {
        ++ticks_;
        return tick_of(steps()) == ticks_;
    }

    [[nodiscard]] int speed() const { return speed_; }
    [[nodiscard]] int ticks() const { return ticks_; }
    [[nodiscard]] int steps() const { return ticks_ * speed_ / ticks_per_second; }
    [[nodiscard]] int tick_of(int step) const {
        return (step * ticks_per_second + speed_ - 1) / speed_;
    }
    /// 1 when the next tick brings a step.
    [[nodiscard]] int ticks_to_step() const { return tick_of(steps() + 1) - ticks_; }

    void fields(const Form& form) {
        form["speed"].fixed(speed_);
        form["ticks"].number(ticks_, 0, Form::plenty);
        if (form.writing()) form["ticks_to_step"].fixed(ticks_to_step());
    }

    bool operator==(const StepTimer&) const = default;

private:
    int speed_;
    int ticks_ = 0;
};

}  // namespace parlour

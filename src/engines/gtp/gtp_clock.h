#pragma once

#include <optional>

#include "core/time.h"

namespace parlour::engines {

/// One colour's time as GTP has it: main time, then periods for so many stones each (Canadian
/// byo-yomi). It runs by itself, since a controller need not say what is left.
class GtpClock {
public:
    /// No limit.
    GtpClock() = default;
    GtpClock(Duration main, Duration period, int stones) : period_(period), period_stones_(stones) {
        const bool unlimited = stones == 0 && (period > Duration{} || main == Duration{});
        if (!unlimited) set_left(main, 0);
    }

    /// `stones` is 0 during the main time.
    void set_left(Duration time, int stones) {
        left_ = time;
        stones_left_ = stones;
        if (stones == 0 && time <= Duration{} && period_stones_ > 0) begin_period();
    }

    void spend(Duration time) {
        if (!left_) return;
        if (stones_left_ == 1) return begin_period();
        set_left(*left_ - time, stones_left_ > 0 ? stones_left_ - 1 : 0);
    }

    /// For the next move, with about `moves` to come; empty if there is no limit.
    [[nodiscard]] std::optional<Duration> allowance(int moves) const {
        if (!left_) return std::nullopt;
        if (stones_left_ > 0) return *left_ / stones_left_;
        return *left_ / moves + (period_stones_ > 0 ? period_ / period_stones_ : Duration{});
    }

private:
    void begin_period() {
        left_ = period_;
        stones_left_ = period_stones_;
    }

    Duration period_{};
    int period_stones_ = 0;
    std::optional<Duration> left_;
    int stones_left_ = 0;
};

}  // namespace parlour::engines

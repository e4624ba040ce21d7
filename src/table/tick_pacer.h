#pragma once

#include <algorithm>

#include "table/stopwatch.h"

namespace parlour {

/// Real-time play begins, and resumes, after a countdown.
inline constexpr int countdown_beats = 3;
inline constexpr Duration countdown_beat{550};

/// Turns the passing of time into ticks at a fixed rate.
class TickPacer {
public:
    /// After a stall the game loses the time, rather than racing ahead of the player.
    static constexpr int most_ticks_at_once = 4;

    explicit TickPacer(Clock clock) : watch_(std::move(clock)) {}

    void set_running(bool running) { watch_.set_running(running); }

    /// The ticks that have fallen due since the last call.
    int take_due() {
        const std::int64_t total = watch_.reading().count() * ticks_per_second / 1000;
        const std::int64_t due = total - counted_;
        counted_ = total;
        return static_cast<int>(std::min<std::int64_t>(due, most_ticks_at_once));
    }
    /// The share of the next tick that has passed, below 1.
    [[nodiscard]] double since_tick() const {
        const std::int64_t thousandths =
            watch_.reading().count() * ticks_per_second - 1000 * counted_;
        return static_cast<double>(std::min<std::int64_t>(thousandths, 999)) / 1000;
    }

private:
    Stopwatch watch_;
    std::int64_t counted_ = 0;
};

}  // namespace parlour

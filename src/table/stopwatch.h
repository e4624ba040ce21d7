#pragma once

#include <optional>

#include "core/time.h"

namespace parlour {

class Stopwatch {
public:
    /// It starts stopped.
    explicit Stopwatch(Clock clock) : clock_(std::move(clock)) {}

    [[nodiscard]] Duration reading() const {
        return banked_ + (running_since_ ? clock_() - *running_since_ : Duration{});
    }
    void set(Duration reading) {
        banked_ = reading;
        if (running_since_) running_since_ = clock_();
    }
    void set_running(bool running) {
        if (running == running_since_.has_value()) return;
        banked_ = reading();
        running_since_ = running ? std::optional(clock_()) : std::nullopt;
    }

private:
    Clock clock_;
    Duration banked_{};
    std::optional<Duration> running_since_;
};

}  // namespace parlour

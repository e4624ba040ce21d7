#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <string>

namespace parlour {

using Duration = std::chrono::milliseconds;

/// Tells the time since any fixed moment, and never runs backwards. Any thread may call it.
using Clock = std::function<Duration()>;

inline constexpr int ticks_per_second = 60;

[[nodiscard]] constexpr Duration duration_of_ticks(std::int64_t ticks) {
    return Duration(ticks * 1000 / ticks_per_second);
}

/// "0:07", "12:34" or "1:02:03".
[[nodiscard]] std::string clock_text(Duration time);

}  // namespace parlour

#pragma once

#include <chrono>
#include <string_view>

namespace parlour::test {

/// From now on a crash or a hang prints the latest note and the stack, and ends the program. It is
/// a hang when one piece of work takes more processor time than `patience`, or, as a deadlock
/// does, twenty times that by the clock.
void start_watchdog(std::chrono::seconds patience);
/// Begins the next piece of work. `note` says what it is.
void feed_watchdog(std::string_view note);

/// Of all threads, since the program began.
[[nodiscard]] double processor_seconds();

}  // namespace parlour::test

#pragma once

#include "table/any_table.h"

namespace parlour::desktop {

/// Such a game has one clock for all, in place of a thinking time for each seat.
[[nodiscard]] bool has_one_clock(const AnyTable& table);

/// How long until a clock's text changes or a time limit runs out, so that nothing need wake
/// sooner. Empty while the game stands still, and in real time, where each frame shows the clock.
[[nodiscard]] std::optional<Duration> until_clocks_change(const AnyTable& table);

}  // namespace parlour::desktop

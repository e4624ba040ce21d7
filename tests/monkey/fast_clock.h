#pragma once

#include "core/time.h"

namespace parlour::test {

/// Moves this process's monotonic clock forward. Timers, animations, countdowns and the computers'
/// budgets all run by it, so they pass as if the monkey had waited, and cost nothing.
void skip_time(Duration time);

}  // namespace parlour::test

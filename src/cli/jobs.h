#pragma once

#include "cli/console.h"

namespace parlour::cli {

/// Calls `job` with each number below `count`, on up to `threads` threads, and shows the progress
/// on a terminal. Once a job throws, no more begin, and its exception is thrown here.
void run_jobs(int count, int threads, const Console& console, const std::function<void(int)>& job);

}  // namespace parlour::cli

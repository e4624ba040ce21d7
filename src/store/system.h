#pragma once

#include <filesystem>

#include "core/random.h"
#include "core/time.h"
#include "search/thinking.h"

/// What only the machine can tell.
namespace parlour {

[[nodiscard]] Clock steady_clock();
[[nodiscard]] Seed fresh_seed();
/// For Budget::run_at_once.
void run_on_threads(int count, const std::function<void(int)>& work);

/// Parlour's folders under XDG_DATA_HOME and XDG_CONFIG_HOME. They may not exist yet.
[[nodiscard]] std::filesystem::path data_folder();
[[nodiscard]] std::filesystem::path config_folder();

}  // namespace parlour

#pragma once

#include "table/computer_seat.h"

namespace parlour::desktop {

/// It leaves one processor to the window.
[[nodiscard]] Budget app_budget(Duration time = Budget{}.time);
/// For a table that this app runs.
[[nodiscard]] Services app_services(Worker& worker);

}  // namespace parlour::desktop

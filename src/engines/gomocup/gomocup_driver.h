#pragma once

#include "engines/driver.h"

namespace parlour::engines {

/// For gomoku. Both arguments must outlive the driver.
[[nodiscard]] std::unique_ptr<Driver> gomocup_driver(Channel& talk, const Engagement& engagement);

}  // namespace parlour::engines

#pragma once

#include "engines/driver.h"

namespace parlour::engines {

/// Parlour's own protocol, for any game. Both arguments must outlive the driver.
[[nodiscard]] std::unique_ptr<Driver> native_driver(Channel& talk, const Engagement& engagement);

}  // namespace parlour::engines

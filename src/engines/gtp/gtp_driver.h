#pragma once

#include "engines/driver.h"

namespace parlour::engines {

/// For go and reversi. Both arguments must outlive the driver.
[[nodiscard]] std::unique_ptr<Driver> gtp_driver(Channel& talk, const Engagement& engagement);

}  // namespace parlour::engines

#pragma once

#include "core/time.h"

namespace parlour::desktop {

/// As often as the quickest display can show, and never less than once a tick.
[[nodiscard]] Duration frame_interval();

}  // namespace parlour::desktop

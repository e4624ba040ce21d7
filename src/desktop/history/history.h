#pragma once

#include "desktop/window/stage.h"

namespace parlour::desktop {

/// Finished games, and statistics.
void open_history(Stage& stage);

}  // namespace parlour::desktop

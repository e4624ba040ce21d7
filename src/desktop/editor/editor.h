#pragma once

#include "desktop/window/stage.h"

namespace parlour::desktop {

/// Begins from the position on the screen, if there is one.
void open_editor(Stage& stage);

}  // namespace parlour::desktop

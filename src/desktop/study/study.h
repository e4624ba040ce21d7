#pragma once

#include "desktop/window/stage.h"

namespace parlour::desktop {

/// Opens the replay of a game, with its review if it can have one. Throws Error if the record
/// cannot be replayed.
void open_study(Stage& stage, Record record);

}  // namespace parlour::desktop

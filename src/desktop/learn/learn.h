#pragma once

#include "desktop/window/stage.h"

namespace parlour::desktop {

/// For the current game.
void open_lesson(Stage& stage);
/// Today's, for the current game.
void open_puzzle(Stage& stage);
/// Whether open_lesson() has one.
bool has_lesson(const GameModel& game);

}  // namespace parlour::desktop

#pragma once

#include "desktop/window/stage.h"

namespace parlour::desktop {

/// The current game's rules and controls, with an offer of its lesson.
void show_about_game(Stage& stage);
void show_about_parlour(QWidget* parent);

}  // namespace parlour::desktop

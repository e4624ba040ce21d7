#pragma once

#include "table/game_model.h"

class QWidget;

namespace parlour::desktop {

/// The game's rules and controls.
void show_about_game(QWidget* parent, const GameModel& game);
void show_about_parlour(QWidget* parent);

}  // namespace parlour::desktop

#pragma once

#include <functional>

#include "scene/preferences.h"
#include "scene/sound.h"
#include "table/record.h"

class QWidget;

namespace parlour::desktop {

/// Reviews a finished game in a window of its own, so that the game on the screen stays as it is.
void watch_game(QWidget* parent, Record record, scene::Preferences preferences,
                const std::function<void(scene::Sound)>& play_sound);

}  // namespace parlour::desktop

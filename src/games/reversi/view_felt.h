#pragma once

#include "scene/preferences.h"
#include "scene/scene.h"

namespace parlour::reversi {

/// The felt in its wooden frame, with a card for each seat.
[[nodiscard]] scene::Scene empty_board(int side, const scene::Preferences& preferences);

}  // namespace parlour::reversi

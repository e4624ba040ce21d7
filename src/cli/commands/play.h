#pragma once

#include "cli/console.h"
#include "cli/engine_settings.h"
#include "store/position_request.h"

namespace parlour::cli {

/// Plays a game with turns in the terminal. It asks which if the position has no source.
void play(PositionRequest position, const Budget& budget, const EngineSettings& engine_settings,
          const Console& console);

}  // namespace parlour::cli

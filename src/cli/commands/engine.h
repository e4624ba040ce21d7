#pragma once

#include "cli/console.h"
#include "store/position_request.h"

namespace parlour::cli {

/// Acts as an engine on the console. `position` names a game, with no moves. Unless told,
/// it speaks the one that other programs for that game speak.
void act_as_engine(PositionRequest position, const std::optional<std::string>& protocol_word,
                   int level, const Budget& budget, const Console& console);

}  // namespace parlour::cli

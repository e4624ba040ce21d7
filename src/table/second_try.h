#pragma once

#include "table/replay.h"

namespace parlour {

/// A game that plays on from `position` of the replay's line, or from the nearest one that has a
/// decision to make. A person has that decision. What followed stays as a variation, and the game
/// is neither ranked nor on the clock.
[[nodiscard]] Record second_try(Replay replay, int position);

}  // namespace parlour

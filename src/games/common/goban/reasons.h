#pragma once

#include "games/common/coaching/reasons.h"
#include "games/common/goban/tried_stone.h"

/// Why a stone is good, in any game on a Go board.
namespace parlour::goban {

using StoneReason = Reason<TriedStone>;

/// What the stone does in a fight, or else the first of the `quiet` reasons that holds. A stone
/// that can be caught gets a reason only if it captures or catches.
[[nodiscard]] Message reason_for(const TriedStone& stone, std::initializer_list<StoneReason> quiet);

}  // namespace parlour::goban

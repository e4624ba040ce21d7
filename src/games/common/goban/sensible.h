#pragma once

#include "core/random.h"
#include "games/common/goban/chains.h"

namespace parlour::goban {

/// Whether stones are worth giving up to kill a group.
enum class Sacrifices { never, to_kill };

/// Whether the move is legal, fills no eye of the mover's and throws no stones away.
[[nodiscard]] bool is_sensible(const Chains& board, Spot move, Sacrifices sacrifices);
/// One of them at random, or `nowhere`.
[[nodiscard]] Spot any_sensible_move(const Chains& board, Sacrifices sacrifices, Random& random);

}  // namespace parlour::goban

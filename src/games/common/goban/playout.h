#pragma once

#include "games/common/goban/chains.h"
#include "search/mcts.h"

namespace parlour::goban {

/// Whether stones are worth giving up to kill a group.
enum class Sacrifices { never, to_kill };

/// Whether the move is legal, fills no eye of the mover's and throws no stones away.
[[nodiscard]] bool is_sensible(const Chains& board, Spot move, Sacrifices sacrifices);

/// Plays quick, plausible moves until both sides pass, or for `most_moves`. It uses only integers,
/// so the same dice give the same game on every machine.
void play_out(Chains& board, int most_moves, Sacrifices sacrifices, Random& random,
              search::Trace& trace);

}  // namespace parlour::goban

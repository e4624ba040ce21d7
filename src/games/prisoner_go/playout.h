#pragma once

#include "games/common/goban/chains.h"
#include "search/mcts.h"

namespace parlour::prisoner_go {

/// Plays quick, plausible moves until both sides pass, or for `most_moves`. It uses only integers,
/// so the same dice give the same game on every machine.
void play_out(goban::Chains& board, int most_moves, Random& random, search::Trace& trace);

}  // namespace parlour::prisoner_go

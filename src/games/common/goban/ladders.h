#pragma once

#include "games/common/goban/tactics.h"

/// Reads out chases of a chain. One that reaches three liberties has got away.
namespace parlour::goban {

/// The moves by which the mover saves its chain of one or two liberties.
[[nodiscard]] Spots escapes(const Chains& board, Spot stone);
/// The ataris by which the mover catches the other side's chain of two liberties.
[[nodiscard]] Spots ladders(const Chains& board, Spot stone);
/// The moves that catch such a chain by standing in its way, without atari.
[[nodiscard]] Spots nets(const Chains& board, Spot stone);
/// Whether the mover's legal move leaves `stone` in atari or in a ladder. It may be that very move.
[[nodiscard]] bool is_caught_after(const Chains& board, Spot move, Spot stone);

}  // namespace parlour::goban

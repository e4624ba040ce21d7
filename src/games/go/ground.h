#pragma once

#include "games/common/goban/tried_stone.h"

/// Reasons for a stone that have to do with room, not with captures; see goban::reason_for().
/// A side's area is the empty points that lie near its stones, and nearer than to the other's.
namespace parlour::go {

[[nodiscard]] Message takes_the_middle(const goban::TriedStone& stone);
/// In a corner that holds one stone at most.
[[nodiscard]] Message plays_a_corner(const goban::TriedStone& stone);
[[nodiscard]] Message extends_along_a_side(const goban::TriedStone& stone);
[[nodiscard]] Message closes_territory(const goban::TriedStone& stone);
[[nodiscard]] Message blocks_the_way(const goban::TriedStone& stone);
[[nodiscard]] Message shifts_the_areas(const goban::TriedStone& stone);

}  // namespace parlour::go

#pragma once

#include "games/common/goban/tried_stone.h"

/// Reasons that each game on a Go board ranks among its own; see reason_for().
namespace parlour::goban {

[[nodiscard]] Message makes_an_eye(const TriedStone& stone);
[[nodiscard]] Message spoils_an_eye(const TriedStone& stone);
/// For a group in contact that had at most `few` liberties.
[[nodiscard]] Message gains_liberties(const TriedStone& stone, int few);
/// From a group that has at most `few` left.
[[nodiscard]] Message takes_a_liberty(const TriedStone& stone, int few);
[[nodiscard]] Message links_diagonally(const TriedStone& stone);

/// The two that count liberties, as a StoneReason each.
template <int Few>
[[nodiscard]] Message strengthens(const TriedStone& stone) {
    return gains_liberties(stone, Few);
}
template <int Few>
[[nodiscard]] Message presses(const TriedStone& stone) {
    return takes_a_liberty(stone, Few);
}

}  // namespace parlour::goban

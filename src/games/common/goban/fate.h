#pragma once

#include "games/common/goban/trial.h"

namespace parlour::goban {

enum class Fate {
    caught,   ///< It is captured, whatever its side does.
    free,     ///< No run of ataris captures it.
    unclear,  ///< The chase is too long to read out.
};

/// Of the group with this stone, whichever side is to move. Unlike ladders.h, which guesses
/// quickly for the computer, it tries every defence.
[[nodiscard]] Fate fate_of(const Trial& trial, Cell stone);
/// The mover's first move in catching the other side's group, if that is proved to work.
[[nodiscard]] std::optional<Cell> catching_move(const Trial& trial, Cell stone);

[[nodiscard]] std::vector<Cell> liberties_of(const Stones& stones, const Block& group);
[[nodiscard]] int count_liberties(const Stones& stones, Cell stone);

}  // namespace parlour::goban

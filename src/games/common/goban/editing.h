#pragma once

#include "games/common/board/edits.h"
#include "games/common/goban/board.h"
#include "table/edit_kit.h"

namespace parlour::goban {

/// Stones, and each seat's prisoners.
[[nodiscard]] EditSyntax edit_syntax();
/// Sets the stones and the prisoners, but not who moves.
void set_up(Board& board, const Edit& edit);
/// Refuses a group that has no liberty.
[[nodiscard]] Refusal check_liberties(const Stones& stones);

[[nodiscard]] EditKit edit_kit_of(const Board& board);

}  // namespace parlour::goban

#pragma once

#include "table/standing.h"
#include "table/tutor.h"

namespace parlour::coach {

/// How long a person is kept waiting for a hint.
inline constexpr Duration hint_time{500};

[[nodiscard]] bool gives_hints(const GameModel& game);

/// For a seat that is to move. It uses only what that seat may see. The thinking's time covers
/// the move, its reason and its line.
[[nodiscard]] Hint give_hint(const GameModel& game, const Standing& now, Seat seat,
                             Thinking& thinking);

/// The sentence to show: the reason, or else the move with the play that is expected.
[[nodiscard]] Message hint_text(const Hint& hint);

}  // namespace parlour::coach

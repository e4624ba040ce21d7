#pragma once

#include "table/history.h"

/// What `play` tells a person who asks.
namespace parlour::cli {

/// One legal action, to show the notation. `seat` must be to move.
[[nodiscard]] std::string example_action(const Standing& now, Seat seat);
/// The game's rules, and the words that the prompt understands.
[[nodiscard]] std::string play_help(const GameModel& game, std::string_view example);
/// What `seat`, which must be to move, may do.
[[nodiscard]] std::string legal_text(const Standing& now, Seat seat);

}  // namespace parlour::cli

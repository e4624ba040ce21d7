#pragma once

#include "store/history/statistics.h"

/// The words that both front ends use for the history.
namespace parlour::history {

/// Null for a game that only a later Parlour knows.
[[nodiscard]] const GameModel* model_of(std::string_view game);
[[nodiscard]] Message game_name(std::string_view game);

/// A solo game's options; empty for any other, and if they cannot be read.
[[nodiscard]] std::optional<Options> board_of(std::string_view game, const Level& level);
/// "Level 3", "Over the network", or a board's preset. Empty for a board that is no preset.
[[nodiscard]] Message level_name(std::string_view game, const Level& level);
/// The same, but with the opponents' names where they have any.
[[nodiscard]] Message opponent_text(const Entry& entry);

/// "Won", "Ada wins", "Length 31".
[[nodiscard]] Message result_text(const Entry& entry);
/// "Practice", "With help" or nothing.
[[nodiscard]] Message mark_text(const Entry& entry);
/// The time, after the points in a game that shows them.
[[nodiscard]] Message best_text(std::string_view game, const Best& best);
/// What a plot shows.
[[nodiscard]] Message measure_text(std::string_view game, Progress::Measure measure);

/// `win`, `draw`, `loss` or `played`, for scripts.
[[nodiscard]] std::string_view result_word(Result result);

}  // namespace parlour::history

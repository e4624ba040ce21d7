#pragma once

#include "games/common/arcade/arcade_input.h"
#include "support/games.h"

/// What the tests of the real-time games share.
namespace parlour::test {

/// Why the game has ended, in English; empty while it runs.
[[nodiscard]] std::string reason_of(const History& history);
/// Where the text board first shows `sign`; empty if nowhere.
[[nodiscard]] std::string cell_of(const History& history, char sign);
/// Moves that take one step in each of these directions, at the walker's own pace.
[[nodiscard]] std::string walk(std::initializer_list<const char*> ways);

/// Plays a dealer's proof through the real rules, at no more than four steps a second.
void expect_fair_win(const Record& record, const std::optional<std::vector<Input>>& win);

/// The end of a game between computers of these levels.
[[nodiscard]] History autopiloted(Record record, const std::vector<int>& levels);
/// On the default boards of the seeds from 1.
[[nodiscard]] int autopilot_wins(std::string_view game, int level, int boards);

}  // namespace parlour::test

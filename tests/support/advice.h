#pragma once

#include <map>

#include "support/positions.h"
#include "table/tutor.h"

/// Asking a game's tutor, and reading its answers.
namespace parlour::test {

/// The tutor's reason for an action of the first seat to move; empty if it has none.
[[nodiscard]] Message explained(const History& game, std::string_view action);
/// The same in English, for an action that must be legal.
[[nodiscard]] std::string reason_for(const History& game, std::string_view action);
/// For a tutor that chooses its own hints.
[[nodiscard]] Hint hint_for(const History& game);
/// Each as "c4 for 1: five in a row".
[[nodiscard]] std::vector<std::string> threats_in(const History& game);
/// By place.
[[nodiscard]] std::map<std::string, Estimate> estimates_in(const History& game);

[[nodiscard]] bool says(std::string_view reason, std::string_view phrase);
/// The word that follows `phrase` in a reason, without its punctuation.
[[nodiscard]] std::string word_after(std::string_view reason, std::string_view phrase);
[[nodiscard]] int number_after(std::string_view reason, std::string_view phrase);

}  // namespace parlour::test

#pragma once

#include <ostream>

#include "games/catalog.h"
#include "table/history.h"

/// Short ways to set up and look at games.
namespace parlour {

// GoogleTest finds these by name.
void PrintTo(const Message& message, std::ostream* out);
void PrintTo(SeatSet seats, std::ostream* out);

namespace test {

/// `settings` is "size=6 wrap=true".
[[nodiscard]] Record record_of(std::string_view game, std::string_view settings = "",
                               Seed seed = 1);
/// The game after `moves`.
[[nodiscard]] History played(std::string_view game, std::string_view settings,
                             std::string_view moves, Seed seed = 1);
/// A game on a board laid out by the test, in the text of the game's dealer.
[[nodiscard]] History dealt(std::string_view game, std::string_view settings, std::string deal);

/// The English reason why the first seat to move may not play `action`; empty if it may.
[[nodiscard]] std::string refusal_of(const History& history, std::string_view action);
[[nodiscard]] std::vector<std::string> rows_of(const History& history);
[[nodiscard]] std::vector<std::string> legal_of(const History& history);
/// Empty while the game is running.
[[nodiscard]] std::optional<SeatSet> winners_of(const History& history);

/// A clock that never moves, so that a bot's work is bounded by nodes alone.
[[nodiscard]] Clock frozen_clock();
/// A clock that gains a millisecond at each look, so that even timed search is repeatable.
[[nodiscard]] Clock creeping_clock();
/// The computer's choice for the first seat to move, with a short budget on a creeping clock.
[[nodiscard]] std::string best_of(const History& history, int level, Seed seed = 1);

/// The message of the Error that `action` throws; empty if it throws none.
[[nodiscard]] std::string error_of(const std::function<void()>& action);

/// For Budget::run_at_once.
void run_at_once(int count, const std::function<void(int)>& work);

}  // namespace test
}  // namespace parlour

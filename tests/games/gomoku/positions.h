#pragma once

#include "games/gomoku/rules.h"
#include "support/games.h"

namespace parlour::test {

[[nodiscard]] gomoku::Position gomoku_position(const History& history);
/// By the plain rules.
[[nodiscard]] std::vector<Cell> winning_points(const gomoku::Position& position, Seat seat);
/// Visits each position of some random games under all rules. The stones crowd round a corner, so
/// that long lines arise on large boards too, and cross joined edges.
void for_gomoku_positions(const std::function<void(const History&)>& visit);

}  // namespace parlour::test

#pragma once

#include "games/morris/rules.h"

/// What a seat could do next. Unless it says otherwise, each takes it to be that seat's turn.
namespace parlour::morris {

/// Where it could close a mill.
[[nodiscard]] Points mill_points(const Board& board, Seat seat);
/// Where it could close one with its second slide. Empty unless it is sliding.
[[nodiscard]] Points later_mill_points(const Board& board, Seat seat);
/// Where placing a man would threaten two mills, with a man left in hand to use them.
[[nodiscard]] Points fork_points(const Board& board, Seat seat);
/// The slides that its men on the board have, whether or not it is still placing.
[[nodiscard]] int slide_count(const Board& board, Seat seat);

/// From the position as it is, whoever is to move: the fewest turns in which the seat closes a mill
/// by force, losing no man on the way. It tries at most `allowance` actions.
[[nodiscard]] std::optional<int> turns_to_a_mill(const Position& position, Seat seat, int most,
                                                 int allowance);

}  // namespace parlour::morris

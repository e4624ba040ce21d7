#pragma once

#include "games/catalog.h"
#include "table/history.h"

/// Checks on a game in progress. Each throws BrokenInvariant, or the Error of the step at fault.
namespace parlour::test {

/// `gone` has the seats that have resigned.
void audit_result(const History& history, SeatSet gone);
/// Every seat and a spectator are told the same of whose move it is and who has won.
void audit_viewers(const History& history);
/// Tries `most` of a seat's listed actions, or all, on copies. Each must be accepted as it is
/// spelt.
void audit_listed_actions(const History& history, int most, Random& random);
/// Offers the game itself a step that it must refuse, and that must leave it as it was.
void audit_refusal(History& history, Random& random);
/// Draws the position, and the way to it from `before`, for a random viewer.
void audit_view(const Game& game, const Standing& before, const History& history, Random& random);
void audit_replay(const History& history);
void audit_save(const History& history);

/// Whether the rules' state, the result and the count of actions are all equal.
[[nodiscard]] bool same_standing(const Standing& one, const Standing& other);

}  // namespace parlour::test

#pragma once

#include "core/observation.h"
#include "table/record.h"

/// The sentences that both front ends use to tell how a game stands.
namespace parlour {

/// "Ada and Bob".
[[nodiscard]] Message names_of(SeatSet seats, const Players& players);
/// "You win", "Ada wins", "It is a draw".
[[nodiscard]] Message result_headline(const Outcome& outcome, const Players& players);
/// The same for a game that is over, but a run alone that can only end one way, and is ranked by
/// how far it got, is not lost: "Game over".
[[nodiscard]] Message ending_headline(const Observation& end, const Players& players,
                                      const GameModel& game);
/// For a game that is over: whether there are people at the table, and all of them have lost.
[[nodiscard]] bool is_defeat(const Observation& end, const Players& players, const GameModel& game);
/// Whose turn it is, or the result and its reason.
[[nodiscard]] Message status_text(const Observation& seen, const Players& players,
                                  const GameModel& game);
/// Whom the lot has chosen; empty unless the game starts by lot and has yet to begin.
[[nodiscard]] Message lot_text(const Record& record);
/// For TableEvent::Kind::draw_declined.
[[nodiscard]] Message draw_declined_text(const Players& players, Seat seat);
/// For TableEvent::Kind::stuck.
[[nodiscard]] Message stuck_text(const Players& players, Seat seat, const Message& reason);
/// For TableEvent::Kind::passed.
[[nodiscard]] Message pass_text(const Players& players, Seat seat);

}  // namespace parlour

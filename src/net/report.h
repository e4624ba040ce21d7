#pragma once

#include "net/company.h"
#include "net/lookahead.h"
#include "table/table.h"

namespace parlour::net {

/// How much of the game a guest has been told.
struct Told {
    int epoch = -1;  ///< A `game` message is due if it is not the host's.
    int steps = 0;
    int repeats = 0;  ///< Of the last of those steps, which may be a run of ticks that goes on.
    bool record = false;

    auto operator<=>(const Told&) const = default;
};

/// Whom a message is for. Guests for whom it is the same get the same text.
struct Reader {
    Viewer seat;
    Told told;
    bool wants_board = false;
    int last_input = 0;  ///< In real time, the number of the latest that has come.

    auto operator<=>(const Reader&) const = default;
};

/// All that the host may tell.
struct Facts {
    const Table& table;
    const Company& company;
    const TimedInputs& queued;
    int lead = 0;
    int epoch = 0;
    int round = 0;
    const std::string& record;  ///< As a save; empty until the game is over.
};

/// How many steps of the current line are this seat's.
[[nodiscard]] int steps_by(const Table& table, Seat seat);

/// The messages that bring a guest up to date. They hold only what it may know.
[[nodiscard]] std::vector<std::string> report(const Facts& facts, const Reader& reader);
/// What any guest has been told after those.
[[nodiscard]] Told told_of(const Facts& facts);

}  // namespace parlour::net

#pragma once

#include <optional>

#include <nlohmann/json_fwd.hpp>

#include "table/player.h"

namespace parlour::net {

enum class Proposal { draw, undo, pause, rematch };

[[nodiscard]] std::string_view proposal_word(Proposal what);
[[nodiscard]] std::optional<Proposal> parse_proposal(std::string_view word);

/// A proposal that waits for answers.
struct Motion {
    Proposal what = Proposal::draw;
    int number = 0;  ///< So that a late answer cannot be taken for an answer to the next.
    Seat by = 0;
    SeatSet asked;  ///< Who has yet to agree.

    bool operator==(const Motion&) const = default;
};

/// Who is at a hosted table, and what they wait for.
struct Company {
    SeatSet absent;   ///< The remote seats that the game is waiting for.
    SeatSet vacant;   ///< Those that nobody holds.
    SeatSet unready;  ///< Who has yet to say that a paused game may go on.
    int countdown = 0;
    int spectators = 0;
    std::optional<Motion> motion;

    bool operator==(const Company&) const = default;
};

/// These two keep to the keys of a `state` message.
void write_company(nlohmann::json& message, const Company& company, const Players& players);
/// It gives `own` to a person, and the other people's seats to remote players. Throws Error.
[[nodiscard]] Company read_company(const nlohmann::json& message, Players& players, Viewer own);

}  // namespace parlour::net

#pragma once

#include "table/standing.h"

/// Wins in one turn, found by the rules alone, so that no search can overlook them.
namespace parlour::coach {

/// A move that is flagged whatever a search says of it.
struct Slip {
    enum class Kind { missed_win, missed_block };
    Kind kind = Kind::missed_win;
    std::string remedy;
    Message remark;
};

/// What the seat to move may do. The game must not be over, and must list its actions.
[[nodiscard]] std::vector<std::string> choices_in(const Standing& now);
/// The position after a legal action of the seat to move.
[[nodiscard]] Standing after_action(Standing now, const std::string& action);

/// An action that wins at once, or leaves the same seat one that does.
[[nodiscard]] std::optional<std::string> win_in_one(const Standing& now);

/// Whether `action` passes by a win in one, or lets the other seat have one that could have been
/// stopped. `preferred` is tried first as the remedy. If the game is `lucky`, a win that only
/// chance opens up is nobody's fault.
[[nodiscard]] std::optional<Slip> find_slip(const Standing& now, const std::string& action,
                                            const std::string& preferred, bool lucky);

}  // namespace parlour::coach

#pragma once

#include "coach/lesson/lesson.h"

namespace parlour::test {

/// Whether a lesson's claim is true of `action`, played by the seat to move. A claim about how the
/// game ends looks past `reply` too. Throws for a claim that it does not know.
[[nodiscard]] bool claim_holds(std::string_view claim, const GameModel& game,
                               const Standing& before, const std::string& action,
                               const std::vector<std::string>& reply = {});

}  // namespace parlour::test

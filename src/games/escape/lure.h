#pragma once

#include "games/common/arcade/arcade_input.h"
#include "games/escape/chase.h"

/// Finds ways to win: walk to a post, and stand there until a chaser runs onto a mine.
namespace parlour::escape {

struct Luring {
    int beat_ticks = 0;  ///< From one step to the next.
    int posts = 0;       ///< How many of the nearest cells it tries for each chaser.
    int kills = 2;       ///< How many chasers a plan must destroy, if so many are left.
};

/// The actions of a plan, whose first step may come at once. Empty if none is found.
[[nodiscard]] std::optional<std::vector<Input>> find_lure(const Chase& chase, const Luring& luring);

[[nodiscard]] bool is_won_by_standing_still(Chase chase);

}  // namespace parlour::escape

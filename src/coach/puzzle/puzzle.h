#pragma once

#include <chrono>

#include "coach/puzzle/goal.h"
#include "table/record.h"

namespace parlour::coach {

using Date = std::chrono::year_month_day;

struct Puzzle {
    Record record;  ///< A game between computers, up to the position.
    Goal goal;      ///< For the seat to move.
    Message task;   ///< The goal in the game's own words.
    /// The one first action that forces it.
    std::string answer;
};

/// Whether the game has a puzzle.txt, which says what to look for.
[[nodiscard]] bool has_puzzles(const GameModel& game);

/// Has computers play games that are seeded by the date, until one of them holds a puzzle. Gives
/// nothing if it is stopped. Throws Error if the game has no puzzles, or the work runs out.
[[nodiscard]] std::optional<Puzzle> find_puzzle(const GameModel& game, Date date,
                                                const std::stop_token& stop = {});

}  // namespace parlour::coach

#pragma once

#include "table/standing.h"

namespace parlour::coach {

/// How one position stands, whatever moves led to it.
struct Outlook {
    double chances = 0.5;  ///< The points that the first seat may expect, from 0 to 1.
    bool exact = false;
    /// The play that is expected, from the best move on. Empty where moves are not judged.
    std::vector<std::string> line;
};

[[nodiscard]] bool has_outlooks(const Record& record);

/// For a game that is not over. The best move gets the budget's time, and its line half as much
/// again. When stopped, it soon returns a poor answer.
[[nodiscard]] Outlook outlook_of(const GameModel& game, Standing now, Budget budget,
                                 const Clock& clock, const std::stop_token& stop = {});

}  // namespace parlour::coach

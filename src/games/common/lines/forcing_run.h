#pragma once

#include "games/common/lines/line_reader.h"

namespace parlour {

/// A win by moves that each threaten to complete a line, so that every reply is forced.
struct ForcingRun {
    /// The attacker's, up to the one that cannot be answered. Empty if no run was found.
    std::vector<Cell> moves;
    /// Whether there is certainly none. A search that gives up knows neither.
    bool is_ruled_out = false;
};

/// A shortest run for a seat that is taken to be on the move, and that cannot win at once.
/// With `first`, only one that starts on that playable cell.
[[nodiscard]] ForcingRun find_forcing_run(const LineReader& board, Seat seat,
                                          std::optional<Cell> first = std::nullopt);

}  // namespace parlour

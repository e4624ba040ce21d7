#pragma once

#include "table/history.h"

namespace parlour {

/// A line of the move list.
struct ListedMove {
    Seat seat = 0;
    Message text;  ///< Only says "sealed" while the action is secret.

    bool operator==(const ListedMove&) const = default;
};

/// What the seats have done so far, as anybody may read it. Empty in real time.
[[nodiscard]] std::vector<ListedMove> listed_moves(const History& history);

}  // namespace parlour

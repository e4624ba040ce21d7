#pragma once

#include "table/history.h"

namespace parlour {

/// A line of the move list.
struct ListedMove {
    Seat seat = 0;
    Message text;  ///< Only says "sealed" while the action is secret.

    bool operator==(const ListedMove&) const = default;
};

/// An edit that only carries remarks, or makes way for a record's move. People do not see it.
[[nodiscard]] inline bool is_silent(const Step& step) {
    return step.kind == Step::Kind::edit && (step.automatic || step.text.empty());
}

/// Whether one of `seats` chose this step.
[[nodiscard]] inline bool is_decision(const Step& step, SeatSet seats) {
    const bool by_a_seat = step.kind != Step::Kind::edit && step.kind != Step::Kind::length_cap;
    return by_a_seat && !step.automatic && seats.contains(step.seat);
}

/// How a list of moves shows the step. Empty for one that it leaves out.
[[nodiscard]] Message step_text(const Step& step);

/// What a record says of the position at `node`: the comments since the last move, and on it.
[[nodiscard]] std::string comment_at(const MoveTree& tree, NodeId node);

/// What the seats have done so far, as anybody may read it. Empty in real time.
[[nodiscard]] std::vector<ListedMove> listed_moves(const History& history);
/// The same for these steps, which are followed by a sealed action of each seat in `sealed`.
[[nodiscard]] std::vector<ListedMove> listed_moves(const std::vector<Step>& steps,
                                                   const std::vector<Seat>& sealed);
/// How many of the steps taken are no secret; the rest are sealed.
[[nodiscard]] int open_depth(const History& history);

}  // namespace parlour

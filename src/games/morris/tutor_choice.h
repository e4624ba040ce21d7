#pragma once

#include "games/morris/prospects.h"
#include "games/morris/rules.h"

namespace parlour::morris {

/// A legal action that is to be explained.
struct Choice {
    Choice(const Position& position, Move action) : from(position), to(position), move(action) {
        to.play(seat, move);
    }

    const Position& from;
    Position to;
    Move move;
    const Board& before = from.board();
    const Board& after = to.board();
    Seat seat = before.mover();
    Seat other = opponent(seat);
    std::string name = Position::notation(move);

    [[nodiscard]] Points mills_made() const {
        return mill_points(after, seat) - mill_points(before, seat);
    }
    [[nodiscard]] Points mills_stopped() const {
        return mill_points(before, other) - mill_points(after, other);
    }
};

/// There must be one.
[[nodiscard]] inline std::string first_name(Points points) {
    return point_name(*points.begin());
}

}  // namespace parlour::morris

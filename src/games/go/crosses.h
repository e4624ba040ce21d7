#pragma once

#include "games/common/goban/board.h"

namespace parlour::go {

/// The house rule: a point emptied by a capture is closed to the side that lost the stone.
class Crosses {
public:
    explicit Crosses(Size size) : captors_(size, Mark::none) {}

    /// The captor's mark on each crossed point.
    [[nodiscard]] const goban::Stones& captors() const { return captors_; }
    [[nodiscard]] bool bars(Seat seat, Cell point) const {
        return captors_[point] == mark_of(opponent(seat));
    }
    /// The points that this seat has closed.
    [[nodiscard]] std::vector<Cell> of(Seat captor) const;

    /// Follows the move or the edit that has just led to `board`.
    void follow(const goban::Board& board);

    bool operator==(const Crosses&) const = default;

private:
    goban::Stones captors_;
};

}  // namespace parlour::go

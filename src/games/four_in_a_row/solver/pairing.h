#pragma once

#include "games/four_in_a_row/solver/bit_rack.h"
#include "games/four_in_a_row/solver/score.h"

namespace parlour::four_in_a_row {

/// What the seat that has just moved, the follower, can make sure of with no search.
///
/// The empty cells of each column are paired from the top down, and the follower answers the lower
/// of a pair with the upper. That may leave a loose cell at the foot of a column, and it answers a
/// loose cell with another, so their number must be even. If it is odd, one column is paired down
/// from a threat of the follower's instead. These are the claimeven, baseinverse and odd threat of
/// Allis (1988). If the other seat has no four even with all the loose cells, it cannot win.
template <class Bits>
struct Pairing {
    Bits escapes;  ///< The fours that the other seat may still make.
    Bits fours;    ///< The follower's, once it has the upper cells.
    Bits stops;    ///< Each column's lowest threat that the follower is sure to get.
    Bits beyond;   ///< The cells above those, which are never played.

    [[nodiscard]] static Pairing of(const BitRack<Bits>& rack, const BitPosition<Bits>& position) {
        const Bits empty = rack.cells() & ~position.filled;
        const Bits raised = empty & ~rack.playable(position.filled);
        const Bits if_odd = -static_cast<Bits>(position.empties & 1);
        const Bits pivot = first_of(position.their_threats & raised & ~rack.upper_rows()) & if_odd;
        const Bits claimed = raised & (rack.upper_rows() ^ rack.column_around(pivot));
        const Bits reached = rack.up_to(position.their_threats & claimed);
        const Bits unpaired = pivot == 0 ? if_odd : 0;
        return {.escapes = rack.fours(position.own | (empty & reached & ~claimed)) |
                           (unpaired & mark_of_odd_cell),
                .fours = rack.fours((position.own ^ position.filled) | claimed),
                .stops = position.their_threats & claimed & reached,
                .beyond = empty & ~reached};
    }

    [[nodiscard]] bool holds() const { return escapes == 0; }
    /// If it holds, the follower's score is no lower than this.
    [[nodiscard]] Score least() const {
        if (stops == 0) return fours != 0 ? score_of_win(1) : 0;
        // At the latest, it wins at one stop with the pair of each other stop still empty.
        return score_of_win(count_of(beyond) + 2 * count_of(stops) - 1);
    }

private:
    /// With a loose cell left over the plan fails, which counts as one more escape.
    static constexpr Bits mark_of_odd_cell = ~(~Bits{0} >> 1);
};

}  // namespace parlour::four_in_a_row

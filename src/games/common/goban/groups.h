#pragma once

#include "games/common/goban/spots.h"

namespace parlour::goban {

/// Which stones are joined, and whether they can breathe: just what the rules ask, and so at less
/// cost than Chains, which counts liberties for the computer.
class Groups {
public:
    /// An empty board.
    explicit Groups(Size size);

    /// In no order.
    [[nodiscard]] std::span<const std::int16_t> vacant_spots() const { return vacant_.spots(); }
    /// Whether the group on `stone` has a liberty besides this vacant spot, which it touches.
    [[nodiscard]] bool breathes(Spot stone, Spot besides) const;
    /// Whether a stone on this vacant spot would have no liberty, and take nothing.
    [[nodiscard]] bool is_suicide(Spot spot, Seat seat) const;
    /// The sides of `spot` on which `seat` has a group with no liberty, a bit for each of `sides`.
    [[nodiscard]] unsigned smothered_sides(Spot spot, Seat seat) const;
    [[nodiscard]] bool is_lone_with_one_liberty(Spot stone) const;

    /// Puts a stone on a vacant spot, and takes nothing.
    void place(Spot spot, Seat seat);
    /// Takes this stone's whole group off, and adds its points to `lifted`.
    void lift(Spot stone, std::vector<Cell>& lifted);

    /// They follow from the stones, so they add nothing to a comparison of boards.
    bool operator==(const Groups& /*other*/) const { return true; }

private:
    /// A group's "pseudo-liberties", which count a liberty once for each stone beside it. One word
    /// holds their number, the sum of their spots, and the sum of the squares: enough to tell
    /// whether all are the same spot.
    using Breath = std::uint64_t;

    [[nodiscard]] static Breath breath_of(Spot liberty);
    [[nodiscard]] unsigned sides_with(Spot spot, int content) const;
    void join(Spot kept, Spot joining);
    /// Makes the spot vacant, and a liberty of all beside it.
    void open(Spot spot);
    void shut(Spot spot, Seat seat);

    BySpot<std::uint8_t> contents_;
    /// The stone that stands for each stone's group. Any other spot stands for itself.
    BySpot<std::int16_t> heads_;
    BySpot<std::int16_t> next_{};     ///< Links each group's stones in a ring.
    BySpot<std::int16_t> lengths_{};  ///< At each head.
    /// At each head. A vacant spot is like a group of one, so a new stone finds its breath ready.
    BySpot<Breath> breaths_{};
    SpotList vacant_;
};

}  // namespace parlour::goban

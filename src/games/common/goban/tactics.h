#pragma once

#include "core/fixed_list.h"
#include "games/common/goban/chains.h"

/// What can be seen at a glance of a move or a chain. A move is the mover's, on a vacant spot.
namespace parlour::goban {

/// A few moves; any more are left out.
class Spots : public FixedList<Spot, 12> {
public:
    void add(Spot spot) {
        if (!full() && std::find(begin(), end(), spot) == end()) push_back(spot);
    }
};

/// Whether the move would fill an eye that is not false.
[[nodiscard]] bool fills_own_eye(const Chains& board, Spot move);
/// Whether the move takes nothing, and leaves its own chain with at most one liberty.
[[nodiscard]] bool is_self_atari(const Chains& board, Spot move);
/// For a self-atari: whether it gives up a shape that leaves the captor only one eye.
[[nodiscard]] bool is_killing_sacrifice(const Chains& board, Spot move);
/// Whether the move's chain would have three liberties or more, not counting captures.
[[nodiscard]] bool gains_room(const Chains& board, Spot move);
/// Whether the move is the middle of a small eye of the other side, which it keeps from being two.
[[nodiscard]] bool is_vital_point(const Chains& board, Spot move);

/// For a chain that has exactly two.
[[nodiscard]] std::array<Spot, 2> two_liberties(const Chains& board, Spot stone);
/// Adds the legal moves that capture a neighbour of the mover's chain.
void add_counter_captures(const Chains& board, Spot stone, Spots& moves);

}  // namespace parlour::goban

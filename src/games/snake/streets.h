#pragma once

#include <vector>

#include "core/fixed_list.h"
#include "core/grid.h"

namespace parlour::snake {

/// One-way streets on a board of even size, which keep a snake on a tour of every cell without
/// fixing that tour in advance.
///
/// Cut the board into blocks of 2×2 cells, and call the points where blocks meet posts; the whole
/// edge counts as one post. Blocks and posts are the landmarks, and each cell touches one of each.
/// A step along a street keeps one of the two and reaches a new one of the other kind, so a snake
/// has a chain of blocks on one side, and a chain of posts on the other.
///
/// While neither chain closes a ring, the blocks can be joined up into a spanning tree. The walk
/// round that tree is a Hamiltonian cycle with the whole snake on it, so there is always a way on.
/// A step closes no ring if the snake does not touch the landmark that it reaches, or if it goes
/// back along the link by which the snake last left that landmark.
class Streets {
public:
    static constexpr int no_landmark = -1;

    struct Exit {
        Direction way;
        Cell to;
        int reaches;  ///< A landmark; none for a step along the edge.
        Cell twin;    ///< The cell whose exit follows the same link the other way.
    };

    /// `reversed` turns every street round.
    Streets(Size size, bool reversed);

    [[nodiscard]] Size size() const { return junctions_.size(); }
    [[nodiscard]] int landmark_count() const { return size().area() / 2; }
    [[nodiscard]] const FixedList<Exit, 2>& exits(Cell cell) const {
        return junctions_[cell].exits;
    }
    /// Its block, and its post.
    [[nodiscard]] std::array<int, 2> landmarks(Cell cell) const {
        return junctions_[cell].landmarks;
    }

private:
    struct Junction {
        std::array<int, 2> landmarks{};
        FixedList<Exit, 2> exits{};
    };

    Grid<Junction> junctions_;
};

}  // namespace parlour::snake

#pragma once

#include "games/common/goban/trial.h"

namespace parlour::goban {

/// A legal stone of the mover's, with the positions that tell what it does.
struct TriedStone {
    TriedStone(const Trial& position, Cell where);

    const Trial& before;
    Cell point;
    std::string name;
    Mark own;
    Mark other;
    std::unique_ptr<const Trial> after;
    std::unique_ptr<const Trial> passed;  ///< Had the mover passed instead.

    /// Before the move. Mark::none off the board.
    [[nodiscard]] Mark at(Cell place) const {
        return before.stones().contains(place) ? before.stones()[place] : Mark::none;
    }
    /// The groups that touch the point, as they were before the move.
    [[nodiscard]] std::vector<Block> beside(Mark mark) const;
    /// The other side's groups that it touches, and leaves with exactly so many liberties.
    [[nodiscard]] std::vector<Block> left_with(int liberties) const;
    /// Whether `mark` was on one of the eight points around.
    [[nodiscard]] bool is_near(Mark mark) const;
    /// A sentence about a group: {0} is its size, {1} this stone and {2} one of its own.
    template <class... More>
    [[nodiscard]] Message say_of_group(const Block& group, const char* one, const char* many,
                                       const More&... more) const {
        return say_count(static_cast<int>(group.points.size()), one, many, name,
                         before.name(group.points.front()), more...);
    }
};

/// The different groups of `mark` at these offsets from a point, largest first. Each begins with
/// the stone that is there.
[[nodiscard]] std::vector<Block> groups_at(const Stones& stones, Cell point,
                                           std::span<const Cell> offsets, Mark mark);
[[nodiscard]] inline std::vector<Block> groups_beside(const Stones& stones, Cell point, Mark mark) {
    return groups_at(stones, point, adjacent_offsets, mark);
}

}  // namespace parlour::goban

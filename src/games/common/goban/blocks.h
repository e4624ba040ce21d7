#pragma once

#include <vector>

#include "games/common/board/mark.h"

/// What the games on a Go board share.
namespace parlour::goban {

inline constexpr int largest_size = 19;
inline constexpr Seat black = 0;
inline constexpr Seat white = 1;

using Stones = Grid<Mark>;

/// Adjacent points with one mark: a group of stones, or an empty region.
struct Block {
    Mark mark = Mark::none;
    std::vector<Cell> points;  ///< Nearest first from where the search began.
    std::vector<Cell> border;  ///< The other points adjacent to them, each once.

    /// How many points of the border hold `wanted`; with Mark::none, a group's liberties.
    [[nodiscard]] int touching(const Stones& stones, Mark wanted) const;
};

[[nodiscard]] Block block_at(const Stones& stones, Cell point);
/// Every point is in exactly one of them.
[[nodiscard]] std::vector<Block> blocks_of(const Stones& stones);
/// The blocks that are not empty.
[[nodiscard]] std::vector<Block> groups_of(const Stones& stones);

/// How many of the points adjacent to `point` hold `wanted`.
[[nodiscard]] int count_adjacent(const Stones& stones, Cell point, Mark wanted);

}  // namespace parlour::goban

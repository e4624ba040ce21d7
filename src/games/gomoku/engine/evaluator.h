#pragma once

#include "games/gomoku/engine/network.h"
#include "games/gomoku/engine/search_board.h"

namespace parlour::gomoku {

struct RatedPoint {
    Point point;
    int rating;
};
using RatedPoints = FixedList<RatedPoint, most_points>;

/// Runs the network on a board as it changes. It catches up only when it is asked something, so
/// forced moves cost it nothing.
class Evaluator {
public:
    /// Seat 0's view, and then seat 1's.
    struct alignas(64) Views : Network::Vector {};
    using Total = std::array<std::int32_t, width>;

    /// The board must be at ply 0.
    Evaluator(const SearchBoard& board, const Network& network);

    /// Call it before the board takes back a move that was made before a question.
    void retreat();

    /// For the mover.
    [[nodiscard]] search::Value evaluate();
    /// Rates moves from the position that was last evaluated at this ply.
    [[nodiscard]] RatedPoints rate(const PointSet& moves) const;

private:
    struct Level {
        Total total;
        Network::Vector hidden;
    };

    const SearchBoard& board_;
    const Network& network_;
    std::vector<Views> views_;
    std::vector<Level> levels_;
    int ply_ = 0;
};

}  // namespace parlour::gomoku

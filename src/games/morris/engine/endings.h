#pragma once

#include <vector>

#include "games/morris/board.h"
#include "search/value.h"

/// Every ending of three men against three, solved. tools/training/morris_endings makes the tables.
namespace parlour::morris {

/// The ways to choose three of the points, and how many of them differ by more than a symmetry.
inline constexpr int trio_count = 2024;
inline constexpr int trio_shape_count = 158;
inline constexpr int endings_per_table = trio_shape_count * trio_count;

/// The rules of each table, in the order of endings.bin. No other option matters with six men left.
inline constexpr std::array<Variant, 3> ending_variants{
    {{.flying = true}, {.flying = false}, {.flying = false, .blocked_passes = true}}};

[[nodiscard]] std::vector<Points> all_trios();

/// A table has a byte for each board: 0 for a draw, or else 1 more than the turns that are left
/// with best play. The mover wins if those are odd.
[[nodiscard]] int ending_index(Points movers, Points others);

[[nodiscard]] inline bool is_three_against_three(const Board& board) {
    return board.men_left(0) == fewest_men && board.men_left(1) == fewest_men && board.is_settled();
}

/// For the seat to move: 0, or a win or loss less the turns that it takes.
[[nodiscard]] search::Value ending_value(const Board& board);

}  // namespace parlour::morris

#include <set>

#include <gtest/gtest.h>

#include "core/random.h"
#include "games/common/goban/board.h"

namespace parlour::goban {
namespace {

bool is_smothered(const Stones& stones, Cell stone) {
    return block_at(stones, stone).touching(stones, Mark::none) == 0;
}

/// The rule as it is told, by flood fill: the stone goes down, and smothered enemies come off.
Stones after_stone(Stones stones, Cell point, Seat seat) {
    stones[point] = mark_of(seat);
    for (const Cell step : adjacent_offsets) {
        const Cell next = point + step;
        if (!stones.contains(next) || stones[next] != mark_of(opponent(seat))) continue;
        if (!is_smothered(stones, next)) continue;
        for (const Cell taken : block_at(stones, next).points) stones[taken] = Mark::none;
    }
    return stones;
}

void expect_vacant_spots(const Board& board) {
    std::multiset<Spot> empty;
    for (const Cell point : board.size()) {
        if (board.stones()[point] == Mark::none) empty.insert(spot_of(point));
    }
    const auto listed = board.vacant_spots();
    EXPECT_EQ(std::multiset<Spot>(listed.begin(), listed.end()), empty);
}

/// Plays there even where that is suicide, as an imported record may.
void expect_true_move(Board& board, Cell point) {
    Stones expected = after_stone(board.stones(), point, board.mover());
    const bool is_suicide = is_smothered(expected, point);
    EXPECT_EQ(board.allows(point), !is_suicide && point != board.ko());
    const std::vector<Cell> captives = board.captives(point);
    board.play(point);
    EXPECT_TRUE(std::ranges::is_permutation(captives, board.last_captured()));
    if (is_suicide) {
        for (const Cell lost : block_at(expected, point).points) expected[lost] = Mark::none;
    }
    board.take_if_suicide(point);
    EXPECT_EQ(board.stones(), expected);
}

TEST(GoGroups, AgreeWithFloodFillThroughMovesSuicidesAndEdits) {
    Random random(1);
    for (const int side : {2, 3, 5, 9, 19}) {
        Board board(side);
        for (int turn = 0; turn < 4000 && !testing::Test::HasFailure(); ++turn) {
            const Cell point = board.size().cell(random.below(board.size().area()));
            if (random.percent(10)) {
                board.set_up(point, random.pick(std::array{Mark::none, Mark::first, Mark::second}));
            } else if (board.stones()[point] == Mark::none) {
                expect_true_move(board, point);
            }
            if (turn % 50 == 0) expect_vacant_spots(board);
        }
    }
}

TEST(GoGroups, AGroupThatFillsTheLargestBoardIsTakenAtItsLastLiberty) {
    Board board(largest_size);
    const Cell last{largest_size - 1, largest_size - 1};
    for (const Cell point : board.size()) {
        if (point != last) board.set_up(point, mark_of(white));
    }
    EXPECT_TRUE(board.allows(last));
    board.play(last);
    EXPECT_EQ(board.prisoners(black), board.size().area() - 1);
}

}  // namespace
}  // namespace parlour::goban

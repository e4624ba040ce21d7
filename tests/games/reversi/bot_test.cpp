#include <gmock/gmock.h>

#include "games/reversi/evaluation.h"
#include "games/reversi/positions.h"
#include "support/bots.h"

namespace parlour::test {
namespace {

using reversi::Board;

TEST(ReversiBot, ADiscThatItCallsStableIsNeverTurned) {
    Random random(2);
    int stable_count = 0;
    for (int game = 0; game < 100; ++game) {
        Board board(4 + game % 4 * 2);
        reversi::Rows stable{};
        for (; !board.over(); move_randomly(board, random)) {
            const reversi::Rows now = reversi::stable_discs(board, 0);
            for (int y = 0; y < board.side(); ++y) {
                stable[y] |= now[y];
                ASSERT_EQ(stable[y] & ~board.discs(0)[y], 0U);
            }
        }
        stable_count += reversi::count(stable, board.side());
    }
    EXPECT_GT(stable_count, 500);
}

TEST(ReversiBot, FromLevelThreeItWipesOutEvenWhenToldToStop) {
    const History game = played("reversi", "", "e6 f4 e3 f6 g5 d6 e7 f5");
    for (int level = 3; level <= highest_level; ++level) {
        EXPECT_EQ(hurried_choice(game, level, level), "c5");
    }
}

TEST(ReversiBot, LevelOneGivesACornerAwayForMoreDiscsAndLevelThreeDoesNot) {
    // b2 turns three discs, and opens a1 to the disc on g7.
    const History game =
        set_up(8, "..................o........o........oo.......xo.......o.........");
    EXPECT_THAT(choices_of(game, 1, 20), testing::Contains("b2"));
    EXPECT_THAT(choices_of(game, 3, 20), testing::Not(testing::Contains("b2")));
}

TEST(ReversiBot, EveryLevelPassesWhenItMustAndVariesItsOpening) {
    for (int level = lowest_level; level <= highest_level; ++level) {
        EXPECT_EQ(best_of(played("reversi", "", "c4 c3 c2 b2 e6 c1 a1 a3"), level), "pass");
        EXPECT_GT(choices_of(played("reversi", "", ""), level, 4).size(), 1U) << level;
    }
}

}  // namespace
}  // namespace parlour::test

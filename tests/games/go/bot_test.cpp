#include <gmock/gmock.h>

#include "games/go/positions.h"
#include "support/bots.h"
#include "table/move_text.h"

namespace parlour::test {
namespace {

bool concedes(const History& history, int level) {
    Thinking thinking(level, 1, {}, frozen_clock());
    const Bot bot = history.record().game->bot;
    bot(history.now().observe(history.now().to_move().first()), thinking);
    return thinking.concedes();
}

TEST(GoBot, PassesWhenTheGameIsOver) {
    History history = go_board(finished_7x7, "komi=6.5", 2);
    play_moves(history, "pass");
    for (int level = lowest_level; level <= highest_level; ++level) {
        EXPECT_EQ(best_of(history, level), "pass") << level;
    }
}

TEST(GoBot, PlaysOnWhenTheOtherSidePassesEarly) {
    for (int level = lowest_level; level <= highest_level; ++level) {
        EXPECT_NE(best_of(played("go", "", "e5 c3 pass"), level), "pass") << level;
    }
}

TEST(GoBot, TakesALargeGroupInAtari) {
    const History history =
        go_board({".......", "..xxx..", ".xooox.", ".xooox.", "..x.xo.", "..o.oo.", "......."});
    for (int level = 3; level <= 5; ++level) EXPECT_EQ(best_of(history, level), "d3") << level;
}

TEST(GoBot, ResignsOnlyWhenItIsHopeless) {
    const std::vector<std::string> overrun{".x.x.x.x.", "xxxxxxxxx", ".x.x.x.x.",
                                           "xxxxxxxxx", ".x.x.x.x.", "xxxxxxxx.",
                                           "......x..", ".oooo.x..", "........."};
    EXPECT_TRUE(concedes(go_board(overrun, "", 2), 4));
    EXPECT_FALSE(concedes(go_board(overrun, "", 1), 4));
    EXPECT_FALSE(concedes(played("go", "handicap=9", ""), 4));
}

TEST(GoBot, PutsRightAFalseClaimInTheCount) {
    History history = go_board(finished_7x7);
    play_moves(history, "pass pass");
    EXPECT_EQ(best_of(history, 3), "accept");
    play_moves(history, "dead:e7 accept");
    EXPECT_THAT(best_of(history, 3), testing::StartsWith("dead:e"));
}

TEST(PrisonerGoBot, CapturesInTheLastRoundAndPassesToWin) {
    for (int level = 3; level <= highest_level; ++level) {
        EXPECT_EQ(best_of(played("prisoner-go", "size=5 rounds=3", "a2 a1 b2 b1"), level), "c1");
        EXPECT_EQ(best_of(played("prisoner-go", "size=5", "a2 a1 b2 b1 c1 pass"), level), "pass");
    }
}

}  // namespace
}  // namespace parlour::test

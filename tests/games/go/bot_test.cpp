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

TEST(GoBot, PassesFirstOnlyWhenNothingIsLeftToGain) {
    const std::vector<std::string> settled{".x.xo.o", "xx.xoo.", ".xxxo.o", "x.xxooo",
                                           ".xxxo..", "x.xxoo.", ".xxxo.o"};
    std::vector<std::string> one_neutral_point = settled;
    one_neutral_point[3][3] = '.';
    for (int level = 4; level <= highest_level; ++level) {
        EXPECT_EQ(best_of(go_board(settled, "scoring=area komi=0.5"), level), "pass") << level;
        EXPECT_EQ(best_of(go_board(one_neutral_point, "scoring=area komi=5.5"), level), "d4")
            << level;
    }
}

TEST(GoBot, KillsOrSavesAGroupAtItsVitalPoint) {
    const std::vector<std::string> straight_three{"...ox..", "oooox..", "xxxxx..", "xxxxxxx",
                                                  "ooooooo", "o.o.o.o", "ooooooo"};
    for (const int mover : {1, 2}) {
        for (int level = 4; level <= highest_level; ++level) {
            EXPECT_EQ(best_of(go_board(straight_three, "scoring=area komi=0.5", mover), level),
                      "b7");
        }
    }
}

TEST(GoBot, TheTopLevelRemembersOnlyTheGameThatLedHere) {
    // Stopped at once, it has an outlook only if it inherits a search.
    const auto outlook_after = [](const History& later, int level) {
        const History start = played("go", "size=3 komi=0.5", "");
        const Bot bot = start.record().game->bot;
        Thinking first(level, 1, {.time = Duration(400)}, creeping_clock());
        EXPECT_EQ(bot(start.now().observe(0), first), "b2");
        Thinking second(level, 1, {.time = Duration(0)}, frozen_clock());
        bot(later.now().observe(0), second);
        return *second.outlook();
    };
    EXPECT_GT(outlook_after(played("go", "size=3 komi=0.5", "b2 b1"), highest_level), 0.5);
    EXPECT_EQ(outlook_after(played("go", "size=3 komi=1.5", "b2 b1"), highest_level), 0);
    EXPECT_EQ(outlook_after(played("go", "size=3 komi=0.5", "a2 b1"), highest_level), 0);
    EXPECT_EQ(outlook_after(played("go", "size=3 komi=0.5", "b2 b1"), 5), 0);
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

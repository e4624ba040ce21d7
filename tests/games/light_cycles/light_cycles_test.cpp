#include <gmock/gmock.h>

#include "support/arcade.h"
#include "table/move_text.h"

namespace parlour::test {
namespace {

/// A step takes 4 ticks.
History ridden(const std::string& settings, std::string_view moves) {
    return played("light-cycles", "speed=15 " + settings, moves);
}

TEST(LightCycles, EnteringOneCellOrSwappingCellsIsADraw) {
    for (const char* board : {"size=12", "size=13", "size=13 own-trail=harmless"}) {
        const History history = ridden(board, "tick*60");
        EXPECT_EQ(winners_of(history), SeatSet{}) << board;
        EXPECT_EQ(reason_of(history), "both crashed at once");
    }
}

TEST(LightCycles, TheEdgeAndTheOthersTrailLoseWhicheverTheSeat) {
    EXPECT_EQ(winners_of(ridden("size=12", "1:up 1:left tick*20")), SeatSet{1});
    EXPECT_EQ(winners_of(ridden("size=12", "2:up 2:right tick*20")), SeatSet{0});
    EXPECT_EQ(winners_of(ridden("size=12", "2:up 2:left tick*28 2:down tick*4")), SeatSet{0});
}

TEST(LightCycles, OnlyADeadlyOwnTrailEndsALoop) {
    const char* loop = "tick*8 up left down tick*12";
    EXPECT_EQ(winners_of(ridden("", loop)), SeatSet{1});
    EXPECT_FALSE(ridden("own-trail=harmless", loop).now().over());
}

TEST(LightCycles, AHundredStaleStepsAreADrawAndEarnNoTime) {
    const std::string lap =
        "up 2:up tick*4 left 2:right tick*4 down 2:down tick*4 right 2:left tick*4 ";
    History history = ridden("own-trail=harmless", "");
    for (int laps = 0; laps < 25; ++laps) play_moves(history, lap);
    History lost = history;
    play_moves(history, "up 2:up tick*4 left 2:right tick*4");
    EXPECT_FALSE(history.now().over());
    play_moves(history, "down 2:down tick*4");
    EXPECT_EQ(reason_of(history), "neither breaks new ground");

    play_moves(lost, "2:resign");
    const auto merit = lost.record().game->ranking->judge(lost.now().observe(0), Duration(6666));
    EXPECT_EQ(merit.value().time, Duration(200));
}

TEST(LightCyclesBot, SearchBeatsMereDodging) {
    int wins = 0;
    for (int seed = 0; seed < 6; ++seed) {
        const Seat seat = seed % 2;
        const auto levels = seat == 0 ? std::vector{5, 2} : std::vector{2, 5};
        const History end =
            autopiloted(record_of("light-cycles", "size=20 speed=15", seed), levels);
        wins += winners_of(end) == SeatSet{seat} ? 1 : 0;
    }
    EXPECT_GE(wins, 5);
}

}  // namespace
}  // namespace parlour::test

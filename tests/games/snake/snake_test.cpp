#include <gmock/gmock.h>

#include "games/snake/rules.h"
#include "support/arcade.h"
#include "table/move_text.h"

namespace parlour::test {
namespace {

std::string head_after(std::string_view settings, std::string_view moves) {
    return cell_of(played("snake", settings, moves), '@');
}

TEST(Snake, StartsInTheMiddleHeadingRight) {
    const History history = played("snake", "size=11", "");
    EXPECT_THAT(rows_of(history)[5], testing::HasSubstr("ssss@"));
    EXPECT_EQ(cell_of(history, '@'), "f6");
    EXPECT_NE(cell_of(history, 'e'), "");
}

TEST(Snake, StepKFallsOnTick60KOverSpeedRoundedUp) {
    EXPECT_EQ(head_after("speed=7", "tick*8"), "k11");
    EXPECT_EQ(head_after("speed=7", "tick*9"), "l11");
    EXPECT_EQ(head_after("speed=7", "tick*17"), "l11");
    EXPECT_EQ(head_after("speed=7", "tick*18"), "m11");
    EXPECT_EQ(head_after("speed=7", "tick*60"), "r11");
}

TEST(Snake, TwoQuickTurnsAreBothKeptAndTurningBackIsIgnored) {
    EXPECT_EQ(head_after("", "up left tick*10"), "k10");
    const History history = played("snake", "", "up left tick*20");
    EXPECT_EQ(cell_of(history, '@'), "j10");
    EXPECT_FALSE(history.now().over());
    EXPECT_EQ(head_after("", "left tick*10"), "l11");
}

TEST(Snake, TheEdgeAndItsOwnBodyEndTheGame) {
    EXPECT_EQ(reason_of(played("snake", "", "tick*100")), "the snake hit the edge");
    EXPECT_EQ(reason_of(played("snake", "", "up left down tick*30")), "the snake ran into itself");
}

TEST(Snake, TheCellThatTheTailIsLeavingIsFree) {
    const snake::Body ring{{0, 0}, {1, 0}, {2, 0}, {2, 1}, {1, 1}, {0, 1}};
    EXPECT_FALSE(snake::bites(ring, {0, 1}));
    EXPECT_TRUE(snake::bites(ring, {1, 1}));
}

TEST(Snake, TheBestAutopilotFillsAnEvenBoardWhichWins) {
    for (const int size : {10, 12, 14}) {
        const History end = autopiloted(
            record_of("snake", "speed=15 size=" + std::to_string(size), size), {highest_level});
        EXPECT_EQ(winners_of(end), SeatSet{0}) << size;
        EXPECT_THAT(end.now().observe(0).scores, testing::ElementsAre(size * size));
        EXPECT_EQ(cell_of(end, 'e'), "");
    }
}

}  // namespace
}  // namespace parlour::test

#include <gmock/gmock.h>

#include "support/games.h"
#include "support/positions.h"
#include "table/play_out.h"

namespace parlour::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

History sheet(int dots, std::string_view moves) {
    return played("dots-and-boxes", "size=" + std::to_string(dots), moves);
}

TEST(DotsAndBoxes, TheSizeCountsDots) {
    EXPECT_EQ(legal_of(played("dots-and-boxes", "", "")).size(), 60U);
    EXPECT_THAT(legal_of(sheet(2, "")), ElementsAre("a1-b1", "a1-a2", "b1-b2", "a2-b2"));
    EXPECT_EQ(legal_of(sheet(30, "")).back(), "ac30-ad30");
    for (const int dots : {1, 31}) {
        EXPECT_THAT(error_of([dots] { sheet(dots, ""); }), HasSubstr("size"));
    }
}

TEST(DotsAndBoxes, ALineIsReadEitherWayRoundAndPrintedFromTheTopOrLeft) {
    const History game = sheet(30, "B1-A1 a10-a9 aa3-z3");
    EXPECT_EQ(game.step(0).text, "a1-b1");
    EXPECT_EQ(game.step(1).text, "a9-a10");
    EXPECT_EQ(game.step(2).text, "z3-aa3");
}

TEST(DotsAndBoxes, ARefusalGivesTheTrueReason) {
    const History game = sheet(3, "a1-b1");
    EXPECT_THAT(refusal_of(game, "b1-a1"), HasSubstr("a1-b1 is already drawn"));
    EXPECT_THAT(refusal_of(game, "c1-d1"), HasSubstr("d1 is off the board"));
    EXPECT_THAT(refusal_of(game, "a1-b2"), HasSubstr("not next to each other"));
    EXPECT_THAT(refusal_of(game, "a1-c1"), HasSubstr("not next to each other"));
    EXPECT_THAT(refusal_of(game, "b2-b2"), HasSubstr("two different dots"));
    EXPECT_THAT(refusal_of(game, "a1-b1-c1"), HasSubstr("such as a1-b1"));
}

TEST(DotsAndBoxes, TheFourthSideWinsTheBoxAndAnotherMove) {
    const History game = sheet(3, "a1-b1 a1-a2 a2-b2 b1-b2");
    EXPECT_EQ(game.now().to_move(), SeatSet{1});
    EXPECT_THAT(scores_of(game), ElementsAre(0, 1));
    EXPECT_THAT(rows_of(game), ElementsAre("+-+ +", "|o|. ", "+-+ +", " . . ", "+ + +"));
}

TEST(DotsAndBoxes, TwoBoxesAtOnceGiveOneMoreMove) {
    const std::string both = "a1-b1 b1-c1 a1-a2 c1-c2 a2-b2 b2-c2 b1-b2";
    EXPECT_THAT(scores_of(sheet(3, both)), ElementsAre(2, 0));
    EXPECT_EQ(sheet(3, both).now().to_move(), SeatSet{0});
    EXPECT_EQ(sheet(3, both + " a2-a3").now().to_move(), SeatSet{1});
}

TEST(DotsAndBoxes, MoreBoxesWinAndEqualIsADraw) {
    EXPECT_EQ(winners_of(sheet(2, "a1-b1 a1-a2 b1-b2 a2-b2")), SeatSet{1});
    const History shared =
        sheet(3, "a1-b1 b1-c1 a1-a2 c1-c2 a2-b2 b2-c2 a2-a3 a3-b3 b3-c3 b1-b2 c2-c3 b2-b3");
    EXPECT_THAT(scores_of(shared), ElementsAre(2, 2));
    EXPECT_EQ(winners_of(shared), SeatSet{});
}

TEST(DotsAndBoxes, ComputersFillTheLargestSheet) {
    Record record = record_of("dots-and-boxes", "size=30");
    record.players = {Player::computer(3), Player::computer(4)};
    const History end(play_out(record, {.clock = frozen_clock()}));
    EXPECT_EQ(scores_of(end)[0] + scores_of(end)[1], 29 * 29);
    EXPECT_EQ(winners_of(end), SeatSet{1});
}

}  // namespace
}  // namespace parlour::test

#include "games/gomoku/rules.h"

#include <gmock/gmock.h>

#include "support/games.h"

namespace parlour::test {
namespace {

using testing::ElementsAre;

constexpr std::string_view gap_of_six = "a1 j1 a2 j3 a3 j5 a5 j7 a6 j9";

TEST(Gomoku, TheLetterNamesTheRow) {
    EXPECT_THAT(rows_of(played("gomoku", "size=5", "B4 e1")),
                ElementsAre(".....", "...x.", ".....", ".....", "o...."));
    EXPECT_EQ(rows_of(played("gomoku", "size=30", "ad2")).back()[1], 'x');
}

TEST(Gomoku, FiveWinsInEachDirection) {
    for (const char* moves : {"c1 j1 c2 j3 c3 j5 c5 j7 c4", "a3 j1 b3 j3 c3 j5 d3 j7 e3",
                              "a1 j1 b2 j3 c3 j5 d4 j7 e5", "e1 j1 d2 j3 c3 j5 b4 j7 a5"}) {
        EXPECT_EQ(winners_of(played("gomoku", "", moves)), SeatSet{0}) << moves;
    }
}

TEST(Gomoku, StonesThatAreSetUpCountTowardsAFive) {
    gomoku::Position position(30, Edges::closed, true);
    position.edit("x:ad26 x:ad27 x:ad28 x:ad29");
    EXPECT_TRUE(position.win_at(0, gomoku::Position::parse("ad30")));
    EXPECT_FALSE(position.win_at(1, gomoku::Position::parse("ad30")));
}

TEST(Gomoku, SixWinsOnlyWithOrMore) {
    const std::string moves = std::string(gap_of_six) + " a4";
    EXPECT_EQ(winners_of(played("gomoku", "five=exact", moves)), std::nullopt);
    EXPECT_EQ(winners_of(played("gomoku", "five=or-more", moves)), SeatSet{0});
}

TEST(Gomoku, AnExactFiveWinsEvenIfTheSameMoveMakesSix) {
    const History game =
        played("gomoku", "", std::string(gap_of_six) + " b4 l1 c4 l3 d4 l5 e4 l7 a4");
    EXPECT_EQ(winners_of(game), SeatSet{0});
    EXPECT_THAT(game.now().observe(spectator).as<gomoku::Position>().board().winning_line(),
                ElementsAre(Cell{3, 0}, Cell{3, 1}, Cell{3, 2}, Cell{3, 3}, Cell{3, 4}));
}

TEST(Gomoku, LinesCrossJoinedEdges) {
    const char* moves = "a8 e1 a9 e3 a1 e5 a2 e7 a3";
    EXPECT_EQ(winners_of(played("gomoku", "size=9 wrap=true", moves)), SeatSet{0});
    EXPECT_EQ(winners_of(played("gomoku", "size=9", moves)), std::nullopt);
}

TEST(Gomoku, ARingCountsEachPointOnce) {
    EXPECT_EQ(winners_of(played("gomoku", "size=5 wrap=true", "a1 c1 a2 c2 a3 c3 a4 e5 a5")),
              SeatSet{0});
}

TEST(Gomoku, AFullBoardIsADraw) {
    const History game =
        played("gomoku", "size=5",
               "a1 a3 a2 a4 a5 b1 b3 b2 b4 b5 c1 c3 c2 c4 c5 d1 d3 d2 d4 d5 e1 e3 e2 e4 e5");
    EXPECT_EQ(winners_of(game), SeatSet{});
}

TEST(Gomoku, ARefusalSaysWhy) {
    const History game = played("gomoku", "size=9", "c3");
    EXPECT_EQ(refusal_of(game, "c3"), "c3 is already taken");
    EXPECT_EQ(refusal_of(game, "c10"), "c10 is off the board");
}

TEST(Gomoku, AnEditSetsUpStonesAndTheTurnOrChangesNothing) {
    History game = played("gomoku", "size=5", "a1");
    game.take({.kind = Step::Kind::edit, .text = ".:a1 x:b2 o:c3 to-move:1"});
    EXPECT_EQ(game.now().to_move(), SeatSet{0});
    EXPECT_EQ(error_of([&] { game.take({.kind = Step::Kind::edit, .text = "x:a1 x:z9"}); }),
              "z9 is off the board");
    EXPECT_THAT(rows_of(game), ElementsAre(".....", ".x...", "..o..", ".....", "....."));
}

}  // namespace
}  // namespace parlour::test

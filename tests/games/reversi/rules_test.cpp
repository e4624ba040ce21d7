#include <gmock/gmock.h>

#include "games/reversi/positions.h"

namespace parlour::test {
namespace {

using testing::ElementsAre;
using testing::UnorderedElementsAre;

TEST(Reversi, WhiteStartsOnTheFallingDiagonalAndBlackMovesFirst) {
    EXPECT_THAT(rows_of(played("reversi", "size=4", "")),
                ElementsAre("....", ".ox.", ".xo.", "...."));
    EXPECT_THAT(legal_of(played("reversi", "", "")), UnorderedElementsAre("d3", "c4", "f5", "e6"));
    EXPECT_THAT(legal_of(played("reversi", "size=30", "")),
                UnorderedElementsAre("o14", "n15", "q16", "p17"));
    EXPECT_NE(error_of([] { std::ignore = record_of("reversi", "size=9"); }), "");
}

TEST(Reversi, AMoveTurnsEveryEnclosedLineAndNoMore) {
    History game = set_up(6, "x.x.x..ooo..xo.oox.ooo..x.o.o...o...");
    game.take({.text = "c3"});
    EXPECT_THAT(rows_of(game),
                ElementsAre("x.x.x.", ".xxx..", "xxxxxx", ".xoo..", "x.o.o.", "..o..."));
    EXPECT_THAT(game.now().observe(0).scores, ElementsAre(14, 5));
}

TEST(Reversi, ARefusalGivesTheTrueReason) {
    const History game = played("reversi", "", "");
    EXPECT_EQ(refusal_of(game, "d4"), "d4 is already taken");
    EXPECT_EQ(refusal_of(game, "c3"), "a disc on c3 would turn nothing");
    EXPECT_EQ(refusal_of(game, "i1"), "i1 is off the board");
    EXPECT_EQ(refusal_of(game, "pass"), "only a side with no move may pass");
}

TEST(Reversi, ASideWithNoMoveMustPassAndTheGameGoesOn) {
    History game = played("reversi", "", "c4 c3 c2 b2 e6 c1 a1 a3");
    EXPECT_EQ(game.now().to_move(), SeatSet{0});
    EXPECT_THAT(legal_of(game), ElementsAre("pass"));
    game.take({.text = "pass"});
    EXPECT_EQ(game.now().to_move(), SeatSet{1});
    EXPECT_EQ(english(game.now().observe(0).sight->text_board().notes.at(0)),
              "Seat 1 had no move, and passed");
}

TEST(Reversi, TheGameEndsAsSoonAsNeitherSideCanMove) {
    const Observation end = played("reversi", "", "e6 f4 e3 f6 g5 d6 e7 f5 c5").now().observe(0);
    EXPECT_EQ(end.outcome->winners, SeatSet{0});
    EXPECT_EQ(english(end.outcome->reason), "13 discs to 0, and neither side can move");
    EXPECT_THAT(end.scores, ElementsAre(13, 0));

    EXPECT_EQ(winners_of(set_up(4, "xxxxxxxxoooooooo")), SeatSet{});
    EXPECT_EQ(winners_of(set_up(4, "xxxxxxxooooooooo")), SeatSet{1});
}

TEST(Reversi, AnEditSetsUpDiscsAndTheTurnOrChangesNothing) {
    History game = played("reversi", "size=4", "");
    game.take({.kind = Step::Kind::edit, .text = ".:b2 o:c2 x:a1 to-move:2"});
    EXPECT_THAT(legal_of(game), UnorderedElementsAre("a3", "a4"));
    EXPECT_EQ(error_of([&] { game.take({.kind = Step::Kind::edit, .text = "x:d4 o:e1"}); }),
              "e1 is off the board");
    EXPECT_THAT(rows_of(game), ElementsAre("x...", "..o.", ".xo.", "...."));
}

TEST(Reversi, TheMovesFoundRowByRowAreThoseThatTurnADisc) {
    Random random(1);
    for (const int side : {6, 12, 30}) {
        reversi::Board board(side);
        for (int turn = 0; !board.over(); ++turn, move_randomly(board, random)) {
            if (turn % (side / 2) != 0) continue;
            for (const Cell cell : board.size()) {
                const bool turns = board.at(cell) == Mark::none && !board.flips(cell).empty();
                ASSERT_EQ(reversi::holds(board.moves(), cell), turns) << cell_name(cell);
            }
            ASSERT_EQ(board.disc_count(0), reversi::count(board.discs(0), side));
        }
    }
}

}  // namespace
}  // namespace parlour::test

#include <gmock/gmock.h>

#include "formats/save_file.h"
#include "games/go/past.h"
#include "games/go/positions.h"
#include "support/positions.h"
#include "table/move_text.h"

namespace parlour::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

History counted(const std::vector<std::string>& rows, const std::string& settings) {
    return then(go_board(rows, settings), "pass pass");
}

TEST(Go, ASnapbackIsLegalAndTakesFourStones) {
    const auto rows = rows_of(played("go", "", "c2 a2 d1 b2 a3 c1 b3 j9 a1 b1 a1"));
    EXPECT_EQ(rows[7], "..x......");
    EXPECT_EQ(rows[8], "x..x.....");
}

TEST(Go, KoAndSuicideAreRefusedForTheTrueReason) {
    EXPECT_THAT(refusal_of(played("go", "", "c1 a2 b2 b1 j9 j8 a1"), "b1"), HasSubstr("ko"));
    EXPECT_THAT(refusal_of(played("go", "", "b1 j9 a2"), "a1"), HasSubstr("suicide"));
    EXPECT_EQ(refusal_of(played("go", "", "c1 a2 b2 b1 j9 j8 a1 e5 e6"), "b1"), "");
}

TEST(Go, SuperkoForgetsWhatWasUndone) {
    History history = played("go", "ko=superko", "c1 a2 b2 b1 j9 j8 a1");
    history.go_to(history.depth() - 1);
    EXPECT_EQ(refusal_of(history, "a1"), "");
}

TEST(Go, SuperkoRemembersEveryArrangementOfALongGame) {
    goban::Board board(19);
    go::Past past;
    past.add(board.stones());
    std::vector<std::pair<goban::Board, Cell>> turns;
    Random random(1);
    while (turns.size() < 250) {
        const Cell point = board.size().cell(random.below(board.size().area()));
        if (!board.allows(point)) continue;
        EXPECT_FALSE(past.is_repeated_by(board, point));
        turns.emplace_back(board, point);
        board.play(point);
        past.follow(board);
    }
    for (const auto& [earlier, point] : turns) {
        past.add(earlier.stones());
        EXPECT_TRUE(past.is_repeated_by(earlier, point));
    }
}

TEST(Go, ColumnsSkipIAndRowsCountFromTheBottom) {
    EXPECT_EQ(rows_of(played("go", "", "J1")).back(), "........x");
    EXPECT_NE(refusal_of(played("go", "", ""), "i1"), "");
}

TEST(Go, HandicapStonesTakeTheFixedPointsAndWhiteStarts) {
    const History history = played("go", "handicap=5", "");
    EXPECT_THAT(rows_of(history),
                ElementsAre(".........", ".........", "..x...x..", ".........", "....x....",
                            ".........", "..x...x..", ".........", "........."));
    EXPECT_EQ(history.now().to_move(), SeatSet{1});
    EXPECT_EQ(history.record().start.options.word("komi"), "0.5");
    EXPECT_EQ(rows_of(played("go", "size=19 handicap=2", ""))[3], "...............x...");
    for (const char* refused :
         {"handicap=1", "size=6 handicap=2", "size=7 handicap=5", "size=10 handicap=5"}) {
        EXPECT_THAT(error_of([&] { std::ignore = record_of("go", refused); }),
                    HasSubstr("handicap"));
    }
}

TEST(Go, AClosedPointBarsOnlyTheSeatThatLostTheStone) {
    History history = played("go", "size=5 captured-points=closed", "a2 a1 b2 b1 c1");
    EXPECT_THAT(refusal_of(history, "a1"), HasSubstr("closed"));
    EXPECT_EQ(rows_of(history).back(), "..x..");
    play_moves(history, "e5");
    EXPECT_EQ(refusal_of(history, "a1"), "");
}

TEST(Go, TheCountProposesTheDeadAndScoresByTerritoryOrArea) {
    EXPECT_THAT(scores_of(go_board(finished_7x7)), ElementsAre(0, 0));
    EXPECT_THAT(scores_of(counted(finished_7x7, "komi=6.5")), ElementsAre(21, 19.5));
    EXPECT_THAT(scores_of(counted(finished_7x7, "komi=7.5 scoring=area")), ElementsAre(28, 28.5));
    EXPECT_EQ(rows_of(counted(finished_7x7, "")), finished_7x7);
}

TEST(Go, AToggleVoidsAnAcceptanceAndKeepsTheTurn) {
    History history = counted(finished_7x7, "komi=6.5");
    play_moves(history, "accept dead:b4");
    EXPECT_EQ(history.now().to_move(), SeatSet{1});
    EXPECT_THAT(scores_of(history), ElementsAre(0, 19.5));
    play_moves(history, "accept");
    EXPECT_FALSE(history.now().over());
    play_moves(history, "accept");
    EXPECT_EQ(winners_of(history), SeatSet{1});
}

TEST(Go, ResumeGoesBackToPlay) {
    History history = counted(finished_7x7, "");
    EXPECT_THAT(refusal_of(history, "a4"), HasSubstr("count"));
    play_moves(history, "resume a4 pass");
    EXPECT_THAT(refusal_of(history, "accept"), HasSubstr("two passes"));
}

TEST(Go, EyesInSekiCountOnlyForAreaOrClosedPoints) {
    // The two groups on the top edge have an eye each, and share the liberty on d7.
    const std::vector<std::string> seki{".xx.oo.", "xxxxooo", "ooooxxx", "...ox..",
                                        "...ox..", "...ox..", "...ox.."};
    EXPECT_THAT(scores_of(counted(seki, "komi=0")), ElementsAre(8, 12));
    EXPECT_THAT(scores_of(counted(seki, "komi=0 captured-points=closed")), ElementsAre(9, 13));
    EXPECT_THAT(scores_of(counted(seki, "komi=0 scoring=area")), ElementsAre(22, 26));
}

TEST(Go, AnyMoveLiftsTheBansForOneStone) {
    History history = played("go", "size=5 ko=superko", "b1 a1 b2 e5 a3");
    history.take({.kind = Step::Kind::edit, .text = "any-move"});
    play_moves(history, "a2 e1");
    EXPECT_THAT(rows_of(history), ElementsAre("....o", ".....", "x....", ".x...", ".x..x"));
    play_moves(history, "a1 e2");
    EXPECT_THAT(refusal_of(history, "a2"), testing::HasSubstr("suicide"));
}

TEST(Go, AReplayUsesTheStoredProposal) {
    Record record = counted(finished_7x7, "komi=6.5").record();
    record.tree.step(record.current).deal = "none";
    EXPECT_THAT(scores_of(History(read_save(write_save(record)))), ElementsAre(0, 19.5));
}

TEST(PrisonerGo, MorePrisonersWinsAfterTheLastRound) {
    History history = played("prisoner-go", "size=5 rounds=3", "a2 a1 b2 b1 c1");
    EXPECT_THAT(scores_of(history), ElementsAre(2, 0));
    EXPECT_FALSE(history.now().over());
    play_moves(history, "e5");
    EXPECT_EQ(winners_of(history), SeatSet{0});
    EXPECT_EQ(winners_of(played("prisoner-go", "", "e5 pass pass")), SeatSet{});
    EXPECT_EQ(record_of("prisoner-go", "size=13").start.options.integer("rounds"), 84);
}

}  // namespace
}  // namespace parlour::test

#include "games/filler/rules.h"

#include <set>

#include <gmock/gmock.h>

#include "support/games.h"
#include "support/positions.h"
#include "table/move_text.h"

namespace parlour::test {
namespace {

using namespace filler;
using testing::ElementsAre;
using testing::HasSubstr;

const std::string wide = "map=data:12222/33334/33334/55556 ";
const std::string quarters = "map=data:1552/5555/5555/4553 players=4 ";

std::string fault_of_map(std::string_view text) {
    return error_of([&] { std::ignore = read_map(text); });
}

TEST(Filler, AMoveRecoloursTheAreaAndAbsorbsWholePatchesBySidesOnly) {
    const History history = played("filler", "map=data:1233/2322/4445/5556", "2");
    EXPECT_THAT(rows_of(history), ElementsAre("2233", "2322", "4445", "5556"));
    EXPECT_THAT(scores_of(history), ElementsAre(3, 1));
    EXPECT_THAT(scores_of(played("filler", wide, "3 5")), ElementsAre(9, 5));
}

TEST(Filler, AColourThatASeatHasIsRefused) {
    const History history = played("filler", wide, "");
    EXPECT_THAT(legal_of(history), ElementsAre("2", "3", "4", "5"));
    EXPECT_EQ(refusal_of(history, "1"), "you have colour 1 already");
    EXPECT_EQ(refusal_of(history, "6"), "seat 2 has colour 6 now");
    EXPECT_THAT(refusal_of(history, "7"), HasSubstr("from 1 to 6"));
}

TEST(Filler, TheSecondRoundIsMirroredAndSeatTwoStartsIt) {
    const History history = played("filler", wide, "3 5 2 4");
    EXPECT_THAT(rows_of(history), ElementsAre("6442", "5332", "5332", "5332", "5331"));
    EXPECT_EQ(history.now().to_move(), SeatSet{1});
    EXPECT_THAT(scores_of(history), ElementsAre(13 + 1, 7 + 1));
}

TEST(Filler, TheHighestSumWinsAndATieIsADraw) {
    EXPECT_EQ(winners_of(played("filler", wide + "rounds=1", "3 5 2 4")), SeatSet{0});
    EXPECT_EQ(winners_of(played("filler", wide, "3 5 2 4 3 5 2 4")), SeatSet{});
    EXPECT_EQ(winners_of(played("filler", wide, "3 5 2 4 2 5 4 3")), SeatSet{0});
}

TEST(Filler, TwentyIdleMovesInARowEndTheRound) {
    History history = played("filler", "map=data:1555/5555/5555/5552 rounds=1", "");
    for (int turn = 0; turn < 4; ++turn) play_moves(history, "3 4 1 2");
    play_moves(history, "3 4 1");
    EXPECT_FALSE(history.now().over());
    play_moves(history, "2");
    EXPECT_EQ(winners_of(history), SeatSet{});
}

TEST(Filler, FourSitClockwiseAndSeatThreeStartsTheTurnedMap) {
    EXPECT_THAT(rows_of(played("filler", quarters, "6 1")),
                ElementsAre("6551", "5555", "5555", "4553"));
    const History history = played("filler", quarters, "5");
    EXPECT_THAT(rows_of(history), ElementsAre("3554", "5555", "5555", "2551"));
    EXPECT_EQ(history.now().to_move(), SeatSet{2});
}

TEST(Filler, TheOthersPlayOnWhenOneOfFourResigns) {
    History history = played("filler", quarters, "resign 3:resign");
    EXPECT_EQ(history.now().to_move(), SeatSet{1});
    EXPECT_THAT(legal_of(history), ElementsAre("1", "3", "5", "6"));
    play_moves(history, "5");
    EXPECT_EQ(history.now().to_move(), SeatSet{3});
    play_moves(history, "2:resign");
    EXPECT_EQ(winners_of(history), SeatSet{3});
}

TEST(Filler, ARandomMapGivesTheCornersDifferentColoursAndOneCellEach) {
    Random random(1);
    for (int tries = 0; tries < 200; ++tries) {
        const Board board(random_map({4, 4 + tries % 3}, 6, random), 4);
        std::set<Hue> hues;
        for (Seat seat = 0; seat < 4; ++seat) hues.insert(board.hue_of(seat));
        EXPECT_EQ(hues.size(), 4U);
        EXPECT_EQ(board.unowned_cells(), board.size().area() - 4);
    }
}

TEST(Filler, AnOwnMapSetsTheSizeAndItsCornersMayShareAColourButNotAPatch) {
    EXPECT_EQ(record_of("filler", wide + "width=30").start.options.integer("width"), 5);
    const std::string shared = "map=data:1122/3344/5566/2211";
    EXPECT_THAT(scores_of(played("filler", shared, "")), ElementsAre(2, 2));
    EXPECT_EQ(legal_of(played("filler", shared, "")).size(), 5U);

    const auto fault = [](const char* settings) {
        return error_of([&] { std::ignore = record_of("filler", settings); });
    };
    EXPECT_THAT(fault("map=data:1111/2341/2341/2341"), HasSubstr("seats 1 and 2 lie in the same"));
    EXPECT_EQ(fault("map=data:1111/2345/2345/2346"), "");
    EXPECT_THAT(fault("map=data:1111/2345/2345/2346 players=4"), HasSubstr("same patch"));
    EXPECT_THAT(fault("map=data:1234/2345/2845/2346"), HasSubstr("row 3 of the map has colour 8"));
}

TEST(Filler, AMapThatTheCornersFillIsOverAtOnce) {
    const History history = played("filler", "map=data:1111/1111/1111/2222", "");
    EXPECT_THAT(scores_of(history), ElementsAre(16, 16));
    EXPECT_EQ(winners_of(history), SeatSet{});
}

TEST(Filler, AMapFileHasItsDigitsTogetherOrApart) {
    EXPECT_EQ(write_map(read_map("Lakes\r\n1234\r\n2 3 4 5\r\n\r\n3;4;5;6\r\n4,5,6,1.0\r\n")),
              "1234/2345/3456/4561");
    EXPECT_EQ(fault_of_map("Lakes\n1234\n234\n3456\n4561"),
              "line 3 is 3 wide, but line 2 is 4 wide");
    EXPECT_THAT(fault_of_map("1234\n2305\n3456\n4561"), HasSubstr("line 2: '0' is not a colour"));
    EXPECT_THAT(fault_of_map("1 2 3 4\n2 34 5\n"), HasSubstr("line 2: '34' is not a colour"));
    EXPECT_EQ(fault_of_map("1234\n2345\n3456"), "a map has from 4 to 47 rows, not 3");
    EXPECT_THAT(fault_of_map(std::string(48, '1')), HasSubstr("4 to 47 cells wide, not 48"));
}

TEST(Filler, TheWinnerIsRankedByItsShareOfAllRounds) {
    const auto judge = find_game("filler").model.ranking->judge;
    const auto merit = [&](const char* moves) {
        return judge(played("filler", wide, moves).now().observe(spectator), {});
    };
    EXPECT_EQ(merit("3 5 2 4 2 5 4 3")->seat, 0);
    EXPECT_EQ(merit("3 5 2 4 2 5 4 3")->points, 6500);  // 26 of 40.
    EXPECT_FALSE(merit("3 5 2 4 3 5 2 4"));
}

}  // namespace
}  // namespace parlour::test

#include "games/four_in_a_row/rules.h"

#include <gmock/gmock.h>

#include "games/four_in_a_row/positions.h"
#include "support/games.h"

namespace parlour::test {
namespace {

using testing::ElementsAre;

std::vector<Cell> winning_line_after(std::string_view moves) {
    const Observation seen = game_after(moves).now().observe(spectator);
    return seen.as<four_in_a_row::Position>().board().winning_line();
}

TEST(FourInARow, MarksFallToTheLowestFreeCell) {
    EXPECT_THAT(rows_of(game_after("2 2 5 2", "width=5 height=4")),
                ElementsAre(".....", ".o...", ".o...", ".x..x"));
    EXPECT_EQ(rows_of(game_after("30", "width=30 height=30")).back().back(), 'x');
}

TEST(FourInARow, FourWinsAcrossAndOnBothDiagonalsUnderEitherRule) {
    for (const char* settings : {"vertical=true", "vertical=false"}) {
        for (const char* moves :
             {"1 1 2 2 4 4 3", "1 2 2 3 3 4 3 4 4 7 4", "7 6 6 5 5 4 5 4 4 1 4"}) {
            EXPECT_EQ(winners_of(game_after(moves, settings)), SeatSet{0}) << moves;
        }
    }
    EXPECT_EQ(winners_of(game_after("1 2 1 3 1 4 7 5")), SeatSet{1});
}

TEST(FourInARow, FourDownWinsOnlyWithVertical) {
    EXPECT_EQ(winners_of(game_after("1 2 1 2 1 2 1")), SeatSet{0});
    EXPECT_EQ(winners_of(game_after("1 2 1 2 1 2 1 2 1", "vertical=false")), std::nullopt);
}

TEST(FourInARow, OfALongerLineFourAreHighlightedWithTheLastAmongThem) {
    EXPECT_THAT(winning_line_after("1 1 2 2 3 3 5 5 6 6 7 7 4"),
                ElementsAre(Cell{0, 5}, Cell{1, 5}, Cell{2, 5}, Cell{3, 5}));
}

TEST(FourInARow, AFullBoardIsADrawUnlessTheLastMarkWins) {
    const char* small = "width=4 height=4";
    EXPECT_EQ(winners_of(game_after("1 2 1 2 2 1 2 1 3 4 3 4 4 3 4 3", small)), SeatSet{});
    EXPECT_EQ(winners_of(game_after("1 2 1 2 2 1 3 1 3 2 4 3 4 3 4 4", small)), SeatSet{1});
}

TEST(FourInARow, ARefusalSaysWhy) {
    const History game = game_after("1 1 1 1 1 1");
    EXPECT_EQ(refusal_of(game, "1"), "column 1 is full");
    EXPECT_EQ(refusal_of(game, "8"), "there is no column 8; the columns are 1 to 7");
    EXPECT_EQ(refusal_of(game, "0"), "there is no column 0; the columns are 1 to 7");
    EXPECT_EQ(refusal_of(game, "c4"), "a move is a column's number, such as 4");
    EXPECT_EQ(refusal_of(game, "-2147483648"), "a move is a column's number, such as 4");
}

TEST(FourInARow, ThePresetsAreThoseOfTheRuleBook) {
    const OptionSchema& schema = find_game("four-in-a-row").model.options;
    EXPECT_EQ(schema.resolve().text(), "width=7 height=6 vertical=true");
    EXPECT_EQ(schema.resolve({}, "house").text(), "width=10 height=10 vertical=false");
}

}  // namespace
}  // namespace parlour::test

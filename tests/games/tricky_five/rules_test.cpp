#include <map>

#include <gmock/gmock.h>

#include "set_up.h"

namespace parlour::test {
namespace {

using testing::ElementsAre;

/// How many marks X loses by playing e5.
int cost_of_e5(std::string_view crosses) {
    const History before = tricky_set_up(crosses, "a10 j10 j1");
    const auto sight = tricky_sight(then(before, "e5"));
    const auto lost =
        std::ssize(words(crosses)) + 1 - std::ssize(sight.board.cells_with(Mark::first));
    EXPECT_EQ(std::ssize(sight.penalties[0].erased), lost);
    EXPECT_EQ(sight.board.cells_with(Mark::second).size(), 3U);
    return static_cast<int>(lost);
}

TEST(TrickyFive, AThreeCostsOneMarkAndAFourTwoInEachDirection) {
    for (const char* two : {"c5 d5", "e4 e6", "f6 g7", "d6 f4"}) EXPECT_EQ(cost_of_e5(two), 1);
    for (const char* three : {"b5 c5 d5", "e4 e6 e7", "d4 f6 g7", "d6 f4 g3"}) {
        EXPECT_EQ(cost_of_e5(three), 2);
    }
}

TEST(TrickyFive, OnlyTheLongestUnbrokenLineThroughTheNewMarkCounts) {
    EXPECT_EQ(cost_of_e5("b5 c5 f5"), 0);
    EXPECT_EQ(cost_of_e5("a1 b1 c1 d1 d5"), 0);
    EXPECT_EQ(cost_of_e5("c5 d5 e4 e6"), 1);
    EXPECT_EQ(cost_of_e5("c5 d5 e4 e6 e7"), 2);
    EXPECT_EQ(cost_of_e5("c5 d5 e3 e4 e6 e7"), 0);
}

TEST(TrickyFive, FiveOrMoreWinsAndFiveAreHighlightedWithTheLastAmongThem) {
    EXPECT_EQ(winners_of(played("tricky-five", "", "a1 a3 b1 c3 d1 e3 e1 g3 c1")), SeatSet{0});
    const History game = then(tricky_set_up("a1 b1 c1 d1 e1 g1", ""), "f1");
    EXPECT_EQ(winners_of(game), SeatSet{0});
    EXPECT_THAT(tricky_sight(game).board.winning_line(),
                ElementsAre(Cell{1, 0}, Cell{2, 0}, Cell{3, 0}, Cell{4, 0}, Cell{5, 0}));
}

TEST(TrickyFive, EveryMarkOfTheMoverIsAsLikelyToGoTheNewOneIncluded) {
    std::map<std::string, int> times;
    for (Seed seed = 0; seed < 600; ++seed) {
        const auto sight = tricky_sight(then(tricky_set_up("a1 b1 c1 h8 j5", "a5", seed), "d1"));
        for (const Cell cell : sight.penalties[0].erased) ++times[cell_name(cell)];
    }
    EXPECT_EQ(times.size(), 6U);
    for (const auto& [cell, count] : times) EXPECT_NEAR(count, 200, 40) << cell;
}

TEST(TrickyFive, ASeedAlwaysErasesTheSameMarks) {
    const History game = played("tricky-five", "size=5", "a1 a5 b1 b5 d1 e4 c1 c5", 7);
    const TextBoard text = tricky_sight(game).text_board();
    EXPECT_THAT(text.rows, ElementsAre("..xx.", ".....", ".....", "....o", "oo..."));
    ASSERT_EQ(text.notes.size(), 2U);
    EXPECT_EQ(english(text.notes[0]), "Erased after x's last move: b1 a1");
}

TEST(TrickyFive, NoObservationTellsWhatWillBeErased) {
    const History one = tricky_set_up("a1 b1 h8 j5", "a5", 1);
    int other_futures = 0;
    for (Seed seed = 2; seed < 10; ++seed) {
        const History other = tricky_set_up("a1 b1 h8 j5", "a5", seed);
        for (const Viewer viewer : {Viewer(0), Viewer(1), spectator}) {
            EXPECT_TRUE(one.now().observe(viewer) == other.now().observe(viewer));
        }
        if (rows_of(then(one, "c1")) != rows_of(then(other, "c1"))) ++other_futures;
    }
    EXPECT_GT(other_futures, 0);
}

TEST(TrickyFive, TheLastCellDrawsUnlessItsMarkCostsOne) {
    const char* crosses = "a1 b1 e1 c2 d2 a3 b3 e3 c4 d4 a5 b5";
    const char* noughts = "c1 d1 a2 b2 e2 c3 d3 a4 b4 e4 d5";
    const auto after_last_cell = [&](const char* other_nought, const char* move) {
        return then(tricky_set_up(crosses, std::string(noughts) + other_nought, 1, "size=5"), move);
    };
    EXPECT_EQ(winners_of(after_last_cell(" c5", "e5")), SeatSet{});
    const History goes_on = after_last_cell(" e5", "c5");
    EXPECT_EQ(goes_on.now().to_move(), SeatSet{1});
    EXPECT_EQ(legal_of(goes_on).size(), 1U);
}

TEST(TrickyFive, ARefusalSaysWhy) {
    const History game = played("tricky-five", "", "C2");
    EXPECT_EQ(rows_of(game)[1], "..x.......");
    EXPECT_EQ(refusal_of(game, "c2"), "c2 is already taken");
    EXPECT_EQ(refusal_of(game, "k1"), "k1 is off the board");
    EXPECT_EQ(refusal_of(game, "4"), "a move is a column's letter and a row's number, such as c4");
}

}  // namespace
}  // namespace parlour::test

#include <gmock/gmock.h>

#include "games/assembly_line/rules.h"
#include "support/bots.h"
#include "table/move_text.h"

namespace parlour::test {
namespace {

using assembly_line::Line;
using assembly_line::Sight;

Line line_of(const History& history) {
    return history.now().observe(spectator).as<Sight>().line;
}

std::vector<int> cells_of(const History& history) {
    std::vector<int> cells;
    for (const auto& product : line_of(history).products) cells.push_back(product.cell);
    return cells;
}

TEST(AssemblyLine, StartsWithHalfTheCellsForEachSeatAndOneProduct) {
    const auto rows = rows_of(played("assembly-line", "size=5", ""));
    EXPECT_THAT(rows[0], testing::MatchesRegex("[rbg]\\.{9}"));
    EXPECT_EQ(std::ranges::count(rows[1], 'x'), 5);
    EXPECT_EQ(std::ranges::count(rows[1], 'o'), 5);
}

TEST(AssemblyLine, DifferentPicksMoveTheProductsOnUntilTheyAreLost) {
    EXPECT_THAT(cells_of(played("assembly-line", "size=4", "1 2 3 1")),
                testing::ElementsAre(7, 4, 0));
    const History lost = played("assembly-line", "size=4", "1 2 3 2");
    EXPECT_THAT(cells_of(lost), testing::ElementsAre(5, 0));
    EXPECT_THAT(line_of(lost).scores, testing::ElementsAre(0, 0));
}

TEST(AssemblyLine, EqualPicksScoreEachProductForItsCellsOwner) {
    for (Seed seed = 1; seed <= 10; ++seed) {
        History history = played("assembly-line", "", "1 2 1 3", seed);
        const auto rows = rows_of(history);
        Scores expected{0, 0};
        for (const int cell : {0, 4, 7}) {
            expected[rows[1][cell] == 'x' ? 0 : 1] +=
                static_cast<double>(std::string(".gbr").find(rows[0][cell]));
        }
        play_moves(history, "3 3");
        EXPECT_EQ(history.now().observe(spectator).scores, expected);
        EXPECT_THAT(cells_of(history), testing::ElementsAre(0));
    }
}

TEST(AssemblyLine, TheSecondLegSwapsTheColours) {
    const std::string leg = "1 1 1 1 1 1 1 1 1 1 1 1 ";
    const Seat first_owner = line_of(played("assembly-line", "size=2", "")).owners[0];
    const History one_leg = played("assembly-line", "size=2 legs=1", leg);
    EXPECT_EQ(winners_of(one_leg), SeatSet{first_owner});
    EXPECT_EQ(line_of(one_leg).scores[first_owner], 12);

    EXPECT_EQ(line_of(played("assembly-line", "size=2", leg)).owners[0], opponent(first_owner));
    EXPECT_EQ(winners_of(played("assembly-line", "size=2", leg + leg)), SeatSet{});
}

TEST(AssemblyLine, ALegLastsUntilTheLastProductHasLeftTheLine) {
    History history = played("assembly-line", "size=2 legs=1", "1 1 1 1 1 1 1 1 1 1 1 2");
    EXPECT_THAT(cells_of(history), testing::ElementsAre(3));
    play_moves(history, "1 2");
    EXPECT_TRUE(history.now().over());
}

TEST(AssemblyLineBot, MixesItsPicks) {
    EXPECT_GT(choices_of(played("assembly-line", "", ""), 6, 30).size(), 1U);
}

TEST(AssemblyLineBot, PunishesARepeatedPattern) {
    for (const std::string pattern : {"1", "23", "123", "3312"}) {
        int wins = 0;
        for (Seed seed = 1; seed <= 10; ++seed) {
            History history = played("assembly-line", "", "", seed);
            for (std::size_t round = 0; !history.now().over(); ++round) {
                history.take({.seat = 0, .text = best_of(history, 4, seed * 1000 + round)});
                history.take({.seat = 1, .text = pattern.substr(round % pattern.size(), 1)});
            }
            wins += winners_of(history) == SeatSet{0} ? 1 : 0;
        }
        EXPECT_GE(wins, 9) << pattern;
    }
}

}  // namespace
}  // namespace parlour::test

#include <gmock/gmock.h>

#include "games/labyrinth/dealer.h"
#include "games/labyrinth/maze.h"
#include "support/arcade.h"
#include "support/positions.h"

namespace parlour::test {
namespace {

using labyrinth::read_maze;
using testing::ElementsAre;
using testing::HasSubstr;

History in_maze(const char* deal, std::string_view moves = "") {
    return then(dealt("labyrinth", "", deal), moves);
}

TEST(Labyrinth, OnlyRadiusThreeIsShownAndNothingIsRemembered) {
    const char* deal = "..>.../.#..../.#..../@#.... 1";
    EXPECT_THAT(rows_of(in_maze(deal)), ElementsAre(".?????", ".#.???", ".#.???", "@#..??"));
    EXPECT_THAT(rows_of(in_maze(deal, walk({"up", "up"}))),
                ElementsAre("...???", "@#..??", ".#.???", ".#.???"));
    EXPECT_EQ(cell_of(in_maze(deal, "up tick*8 up tick"), 'D'), "c1");
}

TEST(Labyrinth, ADragonInTheDarkIsNotInTheObservation) {
    EXPECT_TRUE(in_maze("...>../....../....../@..... 1").now().observe(0) ==
                in_maze("....../.....v/....../@..... 2").now().observe(0));
}

TEST(Labyrinth, TheDragonKillsFromAnAdjacentCellButNotADiagonalOne) {
    EXPECT_EQ(reason_of(in_maze("v.../..../..../@... 1", "tick*44")), "");
    EXPECT_EQ(reason_of(in_maze("v.../..../..../@... 1", "tick*45")), "caught by the dragon");
    EXPECT_EQ(reason_of(in_maze(".v../..../..../@... 1", "tick*74")), "");
    EXPECT_EQ(reason_of(in_maze("..../.###/.#../@#.< 1",
                                walk({"up", "up", "up", "right", "right", "right"}))),
              "out of the labyrinth");
}

/// By Menger's theorem, there are two such routes exactly when no single cell cuts the way.
TEST(Mazes, ThereAreThreeOfEachSizeWithTwoSeparateRoutes) {
    for (const int side : {8, 16, 24}) {
        const auto mazes = labyrinth::ready_made_mazes(std::to_string(side));
        EXPECT_GE(mazes.size(), 3U);
        const Size size{side, side};
        for (const CellSet& maze : mazes) {
            ASSERT_EQ(maze.size(), size);
            for (const Cell cut : maze.cells()) {
                if (cut == entrance_of(size) || cut == exit_of(size)) continue;
                const CellSet rest = maze - CellSet::around(size, cut);
                ASSERT_TRUE(reachable(rest, entrance_of(size)).contains(exit_of(size)));
            }
        }
    }
}

TEST(Mazes, TheDragonStartsOutOfSight) {
    for (Seed seed = 1; seed <= 40; ++seed) {
        EXPECT_EQ(cell_of(played("labyrinth", "size=8", "", seed), 'D'), "");
        EXPECT_EQ(cell_of(played("labyrinth", "map=data:..../.##./.##./....", "", seed), 'D'), "");
    }
}

TEST(Mazes, AFileReadsTheSameHoweverItWasSaved) {
    const CellSet clean = read_maze("#...\n..#.\n.##.\n....\n");
    for (const char* text :
         {"\xef\xbb\xbf#...\r\n..#.\r\n.##.\r\n....", "My maze no. 2\n\n#...\r..#.\r.##.\r....\n\n",
          "#,.,.,.\n.,.,#,.\n.,#,#,.\n.,.,.,.\n,,,\n",
          "\"#\";\".\";.;.\n.\t.\t#\t.\n . # # . \n....\nThe end"}) {
        EXPECT_EQ(read_maze(text), clean) << text;
    }
}

TEST(Mazes, AFaultyFileIsRefusedWithItsCause) {
    const auto fault_of = [](const std::string& text) {
        return error_of([&] { std::ignore = read_maze(text); });
    };
    EXPECT_THAT(fault_of("....\n####\n....\n...."), HasSubstr("no way out"));
    EXPECT_THAT(fault_of("....\n....\n....\n#..."), HasSubstr("no way out"));
    EXPECT_EQ(fault_of("....\n...\n....\n...."), "line 2 is 3 wide, but line 1 is 4 wide");
    EXPECT_EQ(fault_of("....\n..x.\n....\n...."), "line 2: cell 3 is neither # nor .");
    EXPECT_THAT(fault_of("....\nnext\n....\n....\n...."), HasSubstr("line 2 has words"));
    EXPECT_THAT(fault_of(std::string(61, '.')), HasSubstr("from 4 to 60"));
    EXPECT_THAT(fault_of(""), HasSubstr("no rows"));
}

TEST(LabyrinthAutopilot, TheTopLevelMostlyGetsOut) {
    EXPECT_GE(autopilot_wins("labyrinth", highest_level, 20), 16);
}

}  // namespace
}  // namespace parlour::test

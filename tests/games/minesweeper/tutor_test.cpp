#include <gmock/gmock.h>

#include "games/minesweeper/laid.h"
#include "support/advice.h"

namespace parlour::test {
namespace {

using testing::HasSubstr;
using testing::IsEmpty;

History two_mines(std::string_view moves = "") {
    return laid({5, 5}, "e2 e4", "a1", moves);
}

History coin_toss() {
    return laid({5, 5}, "d3 e3 d4 d5 e5", "a1");
}

TEST(MinesweeperTutor, ExplainsAnyKindOfAction) {
    EXPECT_THAT(reason_for(two_mines(), "e3"), HasSubstr("e3 is safe"));
    EXPECT_THAT(reason_for(two_mines("flag:e3"), "flag:e3"), HasSubstr("take its flag off"));
    EXPECT_THAT(reason_for(two_mines(), "flag:e2"), HasSubstr("flag e2: every way"));
    EXPECT_EQ(reason_for(two_mines("e1"), "flag:e2"),
              "flag e2: the 1 at d1 has no other place for its mine");
    EXPECT_THAT(reason_for(two_mines("flag:e2"), "chord:d1"), HasSubstr("flags are proved right"));
    EXPECT_THAT(reason_for(coin_toss(), "e5"), HasSubstr("at 50% for a mine"));
}

TEST(MinesweeperTutor, HasNoWordForAMistake) {
    EXPECT_EQ(reason_for(two_mines(), "e2"), "");
    EXPECT_EQ(reason_for(two_mines(), "flag:e3"), "");
    EXPECT_EQ(reason_for(two_mines("flag:e2"), "flag:e2"), "");
    EXPECT_EQ(reason_for(two_mines("flag:e1"), "chord:d1"), "");
    EXPECT_EQ(reason_for(coin_toss(), "flag:e5"), "");
}

TEST(MinesweeperTutor, GivesTheChanceOfEachCoveredCellWhateverTheFlags) {
    const auto chances = estimates_in(then(coin_toss(), "flag:e4"));
    EXPECT_EQ(chances.size(), 6U);
    EXPECT_EQ(chances.at("d3").chance, 1);
    EXPECT_DOUBLE_EQ(chances.at("e4").chance, 0.5);
    EXPECT_DOUBLE_EQ(chances.at("e5").chance, 0.5);
    EXPECT_EQ(estimates_in(two_mines()).at("e3").chance, 0);
    EXPECT_THAT(estimates_in(played("minesweeper", "", "")), IsEmpty());
    EXPECT_THAT(estimates_in(two_mines("e2")), IsEmpty());
}

TEST(MinesweeperTutor, TheChancesAddUpToTheMinesAndCertaintiesAreTrue) {
    int certainties = 0;
    for (Seed seed = 1; seed <= 15; ++seed) {
        const History history = played("minesweeper", "mines=22", "e5", seed);
        double sum = 0;
        for (const auto& [place, estimate] : estimates_in(history)) {
            sum += estimate.chance;
            if (estimate.chance > 0 && estimate.chance < 1) continue;
            EXPECT_EQ(winners_of(then(history, place)) == SeatSet{}, estimate.chance == 1) << place;
            ++certainties;
        }
        EXPECT_NEAR(sum, 22, 1e-6);
    }
    EXPECT_GT(certainties, 30);
}

}  // namespace
}  // namespace parlour::test

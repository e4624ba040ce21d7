#include <gmock/gmock.h>

#include "games/stealth/dealer.h"
#include "support/arcade.h"
#include "table/move_text.h"

namespace parlour::test {
namespace {

using testing::ElementsAre;

/// With `.` for each cell that the guard sees.
std::vector<std::string> seen_on(const char* rows) {
    const Layout layout = read_any_layout(std::string(rows) + " 1", 1);
    return floor_rows(stealth::view_of(layout.wanderers[0], layout.floor));
}

TEST(Stealth, AGuardSeesItsNeighboursAndThreeCellsAhead) {
    EXPECT_THAT(seen_on("....../.>..../....../@....."),
                ElementsAre("...###", ".....#", "...###", "######"));
}

TEST(Stealth, WallsAndTheCornerBetweenTwoOfThemBlockItsView) {
    EXPECT_THAT(seen_on(".#..../#>.#../....../@....."),
                ElementsAre("##.###", "#..###", "...###", "######"));
}

TEST(Stealth, BeingSeenLosesAndTheFarCornerWins) {
    const auto end_of = [](const char* deal, const std::string& moves) {
        History history = dealt("stealth", "size=5 guards=1", deal);
        play_moves(history, moves);
        return reason_of(history);
    };
    EXPECT_EQ(end_of("v..../...../...../...../@.... 1", "tick*14"), "");
    EXPECT_EQ(end_of("v..../...../...../...../@.... 1", "tick*15"), "seen by a guard");
    EXPECT_EQ(end_of("...../.####/.#.../...../@#..< 1",
                     walk({"up", "up", "up", "up", "right", "right", "right", "right"})),
              "out of the door unseen");
}

TEST(StealthDealer, EveryBoardStartsSafeAndCanBeWonAtFourStepsASecond) {
    for (int size = 5; size <= 30; ++size) {
        for (Seed seed = 1; seed <= 4; ++seed) {
            const Record record = record_of("stealth", "size=" + std::to_string(size), seed);
            SCOPED_TRACE(record.start.deal);
            expect_fair_win(record,
                            stealth::find_win(read_any_layout(record.start.deal, (size + 2) / 4)));
            History idle(record);
            play_moves(idle, "tick*60");
            EXPECT_FALSE(idle.now().over());
        }
    }
}

TEST(StealthDealer, ItRefusesWhatCannotBeWon) {
    EXPECT_FALSE(stealth::find_win(read_any_layout("...<./.####/.####/.####/@#### 1", 1)));
    Random random(1);
    EXPECT_THAT(error_of([&] { std::ignore = stealth::deal_board({5, 5}, 12, random); }),
                testing::HasSubstr("with 12 guards"));
}

TEST(StealthAutopilot, TheTopLevelWinsMostBoardsAndMoreThanTheLowest) {
    const int wins = autopilot_wins("stealth", highest_level, 20);
    EXPECT_GE(wins, 16);
    EXPECT_LT(autopilot_wins("stealth", lowest_level, 20), wins);
}

}  // namespace
}  // namespace parlour::test

#include <gmock/gmock.h>

#include "games/assembly_line/rules.h"
#include "support/advice.h"
#include "support/every_game.h"

namespace parlour::test {
namespace {

using testing::HasSubstr;
using testing::Not;

History on_line(std::string owners, std::string_view moves = "") {
    return then(dealt("assembly-line", "", std::move(owners)), moves);
}

TEST(AssemblyLineTutor, APickRulesOutOneMove) {
    // Of the moves of 3, 4 and 5 cells, only the first ends on the other colour.
    const History history = on_line("xxxoxxxxxooooooo");
    EXPECT_THAT(reason_for(history, "3"),
                HasSubstr("3 rules out a move of 3 cells, the worst for you"));
    EXPECT_EQ(reason_for(history, "1"), "");
    EXPECT_EQ(reason_for(history, "2"), "");
    EXPECT_THAT(reason_for(on_line("xxxxxxxxoooooooo"), "2"), HasSubstr("moves 3 cells or 5"));
    EXPECT_EQ(reason_for(on_line("xxxxxxxxoooooooo", "1"), "2"), "");
}

TEST(AssemblyLineTutor, OnlyTwoPicksAllowTheBestMove) {
    const History history = on_line("xxxooxxxxxoooooo");
    EXPECT_THAT(reason_for(history, "2"),
                HasSubstr("2 allows a move of 5 cells, the best for you"));
    EXPECT_EQ(reason_for(history, "1"), "");
}

TEST(AssemblyLineTutor, AHabitIsMatchedOnlyIfAStopPays) {
    const std::string habit = "2 2 2 2 2 2 2 2";
    const History owner = on_line("xoxoxoxoxoxoxoxo", habit);
    EXPECT_THAT(reason_for(owner, "2"),
                HasSubstr("2 was your opponent's pick in 4 of the last 4 rounds"));
    EXPECT_THAT(reason_for(owner, "1"), Not(HasSubstr("avoids")));
    const History other = on_line("oxoxoxoxoxoxoxox", habit);
    EXPECT_THAT(reason_for(other, "1"), HasSubstr("1 avoids 2"));
    EXPECT_THAT(reason_for(other, "2"), Not(HasSubstr("opponent's pick")));
    EXPECT_THAT(reason_for(on_line("xoxoxoxoxoxoxoxo", "2 2 2 2 1 1 3 3"), "2"),
                Not(HasSubstr("rounds")));
}

/// The first seat's points less the other's, of the products that these picks move.
int edge_after(const History& history, int own, int other) {
    const History later = then(history, english(say("{0} {1}", own, other)));
    auto line = later.now().observe(0).as<assembly_line::Sight>().line;
    std::erase_if(line.products, [](const auto& product) { return product.cell == 0; });
    return line.at_stake(0) - line.at_stake(1);
}

TEST(AssemblyLineTutor, TheMoveThatItRulesOutIsTheWorstOnThePlainRules) {
    Random random(1);
    int checked = 0;
    for (Seed seed = 1; seed <= 40; ++seed) {
        History history(record_of("assembly-line", "", seed));
        play_randomly(history, 2 * random.below(10), random);
        for (const auto [pick, one, other] : {std::array{1, 2, 3}, {2, 1, 3}, {3, 1, 2}}) {
            if (!says(reason_for(history, std::to_string(pick)), "rules out")) continue;
            EXPECT_LT(edge_after(history, one, other), edge_after(history, pick, one));
            EXPECT_LT(edge_after(history, one, other), edge_after(history, pick, other));
            ++checked;
        }
    }
    EXPECT_GT(checked, 10);
}

}  // namespace
}  // namespace parlour::test

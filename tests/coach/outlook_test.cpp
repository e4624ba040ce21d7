#include "coach/outlook.h"

#include <gmock/gmock.h>

#include "support/games.h"

namespace parlour::test {
namespace {

coach::Outlook outlook_after(const History& history) {
    return coach::outlook_of(*history.record().game, history.now(), {.time = Duration(40)},
                             creeping_clock());
}

TEST(Outlook, GivesTheFirstSeatsChancesWhoeverIsToMove) {
    const coach::Outlook first = outlook_after(played("gomoku", "", "a1 c1 a2 c2 a3 c3 a4 j9"));
    EXPECT_EQ(first.chances, 1);
    EXPECT_THAT(first.line, testing::ElementsAre("a5"));

    const coach::Outlook second =
        outlook_after(played("gomoku", "", "j9 a1 c1 a2 c2 a3 c3 a4 j12"));
    EXPECT_EQ(second.chances, 0);
    EXPECT_THAT(second.line, testing::ElementsAre("a5"));
}

TEST(Outlook, HasALineOnlyWhereThatGivesNoChanceAway) {
    EXPECT_THAT(outlook_after(played("reversi", "", "f5")).line, testing::SizeIs(5));
    EXPECT_THAT(outlook_after(played("tricky-five", "", "c3")).line, testing::SizeIs(1));
}

}  // namespace
}  // namespace parlour::test

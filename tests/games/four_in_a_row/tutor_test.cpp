#include "table/tutor.h"

#include <gmock/gmock.h>

#include "support/claims.h"

namespace parlour::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

std::string why(std::string_view moves, std::string_view action, std::string_view settings = "") {
    return reason_for(played("four-in-a-row", settings, moves), action);
}

TEST(FourInARowTutor, AColumnCountsOnlyWhereItWins) {
    EXPECT_EQ(why("1 2 1 2 1 3", "1"), "1 wins with four in a row");
    EXPECT_THAT(why("1 2 1 2 1 3", "1", "vertical=false"), Not(HasSubstr("wins")));
    EXPECT_EQ(why("1 2 1 2 1", "1"), "1 blocks your opponent, who was about to make four in a row");
    EXPECT_THAT(why("1 2 1 2 1", "1", "vertical=false"), Not(HasSubstr("about to")));
    EXPECT_EQ(why("1 2 1 2 1", "2"), "");
}

TEST(FourInARowTutor, SeesDoubleThreats) {
    EXPECT_EQ(why("3 3 4 4", "5"),
              "5 makes two threats at once, at 2 and at 6, and only one can be blocked");
    EXPECT_EQ(why("3 2 4 4", "5"), "5 threatens four in a row, so your opponent must answer at 6");
    EXPECT_EQ(why("3 6 3 4 1 3 4 4 6 3 3", "7"),
              "7 forces a block at 5, and then you win on top of it");
    EXPECT_THAT(why("3 6 3 6 1 7 1 5", "4"), HasSubstr("4 wins by force"));
}

TEST(FourInARowTutor, HintsAtARunOfThreatsHoweverWeakTheComputer) {
    const History game = played("four-in-a-row", "height=30", "3 6 3 6 1 7 1 5");
    for (const Seed seed : {1, 2, 3}) {
        Thinking thinking(lowest_level, seed, {}, frozen_clock());
        const Hint hint = game.record().game->tutor().hint(game.now().observe(0), thinking);
        EXPECT_EQ(hint.action, "4");
        EXPECT_THAT(english(hint.reason), HasSubstr("wins by force"));
    }
}

TEST(FourInARowTutor, DefendsAgainstADoubleThreat) {
    EXPECT_THAT(why("3 3 5", "4"), HasSubstr("where your opponent would have made two threats"));
    EXPECT_THAT(why("3 3 5", "6"), HasSubstr("6 defends against 4"));
    EXPECT_EQ(why("3 3 5", "7"), "");
}

TEST(FourInARowTutor, MindsTheCellAbove) {
    EXPECT_THAT(why("5 6 4 5 4", "4"), HasSubstr("lines up three with a gap in column 3"));
    EXPECT_THAT(why("3 7 3 3 2 5 4 1 4 2", "3"), HasSubstr("keeps out of column"));
    EXPECT_THAT(why("6 7 3 4 1 6 6 4 4 3 4 1 3 4 3 1 4 1 1 1 3 3 6 6 7 6", "7"),
                HasSubstr("the only safe column"));
}

TEST(FourInARowTutor, CountsLines) {
    EXPECT_EQ(why("", "4"), "4 lands on 7 lines that you can still fill, and no column has more");
    EXPECT_THAT(why("", "4", "vertical=false"), HasSubstr("lands on 6 lines"));
    EXPECT_THAT(why("", "15", "width=30 height=30"), HasSubstr("lands on 7 lines"));
    EXPECT_EQ(why("", "3"), "");
}

TEST(FourInARowTutor, ListsThreatsByCell) {
    EXPECT_THAT(threats_in(played("four-in-a-row", "", "3 3 4 4 5 5")),
                ElementsAre("b6 for 1: four in a row", "f6 for 1: four in a row",
                            "b5 for 2: four in a row, once the column is this high",
                            "f5 for 2: four in a row, once the column is this high"));
    EXPECT_THAT(threats_in(played("four-in-a-row", "", "3 3 5")),
                ElementsAre("d6 for 1: two ways to four"));
}

TEST(FourInARowTutor, ClaimsHoldOnThePlainRules) {
    Checks checks = line_checks();
    checks["then you win on top"] = [](const Claim& claim) {
        return claim.after.forces_win(claim.seat, 1);
    };
    checks["wins by force, in"] = [](const Claim& claim) {
        return claim.number(0) > 3 || claim.after.forces_win(claim.seat, claim.number(0));
    };
    checks["two threats at once"] = [](const Claim& claim) {
        // With few columns left, a seat can also lose by having to move.
        return claim.after.actions().size() < 4 || !claim.after.forces_win(claim.other, 2);
    };
    checks["keeps out of column"] = [](const Claim& claim) {
        return claim.before.after(claim.word(1)).after(claim.word(1)).is_won_by(claim.other) &&
               claim.after.wins().empty();
    };
    checks["only safe column"] = [](const Claim& claim) {
        return std::ranges::all_of(claim.before.actions(), [&](const std::string& column) {
            return claim.before.after(column).wins().empty() == (column == claim.action);
        });
    };
    check_claims("four-in-a-row", {"", "vertical=false", "width=5 height=4", "width=9 height=5"}, 4,
                 checks);
}

}  // namespace
}  // namespace parlour::test

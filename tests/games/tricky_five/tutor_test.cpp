#include <gmock/gmock.h>

#include "games/tricky_five/rules.h"
#include "support/claims.h"

namespace parlour::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

std::string why(std::string_view action, std::string_view own, std::string_view theirs) {
    return reason_for(marked("tricky-five", "", own, theirs), action);
}

TEST(TrickyFiveTutor, WinsAndBlocks) {
    EXPECT_EQ(why("c5", "a5 b5 d5 e5", ""), "c5 wins with five in a row");
    EXPECT_THAT(why("c5", "", "a5 b5 d5 e5"), HasSubstr("who was about to make five in a row"));
    EXPECT_EQ(why("c5", "c3 c4 j1", "a5 b5 d5 e5"),
              "c5 blocks five in a row, and escapes the eraser 75 times in 100");
    EXPECT_EQ(why("h8", "h7", "a5 b5 d5 e5"), "");
}

TEST(TrickyFiveTutor, OnlyAThreatWithAGapIsSure) {
    EXPECT_EQ(why("e5", "a5 b5 d5", ""),
              "e5 threatens five at c5, and the gap keeps the eraser away");
    EXPECT_THAT(why("e5", "a5 b5 d5 e1 e2 e4", ""), HasSubstr("two threats at once"));
    // Of the 15 pairs of six marks, one misses the four.
    EXPECT_EQ(why("e5", "b5 c5 d5 j1 j9", ""),
              "e5 threatens five at a5 and f5, and those marks escape the eraser 6 times in 100");
    EXPECT_EQ(why("e5", "b5 c5 d5 j1", ""), "");
}

TEST(TrickyFiveTutor, BuildsAndSpoilsLines) {
    EXPECT_EQ(why("f5", "c5 d5", ""),
              "f5 gives you three of the five marks in a line, and erases nothing");
    EXPECT_EQ(why("e5", "c5 d5", ""), "");
    EXPECT_THAT(why("e5", "c5 d5 j1", ""), HasSubstr("escape the eraser 25 times in 100"));
    EXPECT_EQ(why("e5", "", "c5 d5 f5"), "e5 blocks an open three");
    EXPECT_THAT(why("c5", "", "a5 b5 d5"), HasSubstr("spoils a line"));
    EXPECT_THAT(why("e5", "d5", ""), HasSubstr("makes an open two"));
    EXPECT_THAT(why("f5", "c5 d5", "e5"), Not(HasSubstr("three of the five")));
}

TEST(TrickyFiveTutor, ListsBothSeatsThreats) {
    EXPECT_THAT(threats_in(marked("tricky-five", "", "a5 b5 d5 e5", "c8 d8 f8")),
                ElementsAre("c5 for 1: five in a row",
                            "e8 for 2: two ways to five, unless the eraser takes them"));
}

bool erases_nothing(const Claim& claim) {
    return claim.after.seen().as<tricky_five::Sight>().penalties[claim.seat].erased.empty();
}

TEST(TrickyFiveTutor, ClaimsHoldOnThePlainRules) {
    const Checks checks{
        {"wins with", line_checks().at("wins with")},
        {"who was about to make",
         [](const Claim& claim) {
             return claim.before.with_turn(claim.other)
                        .after(claim.action)
                        .is_won_by(claim.other) &&
                    claim.after.wins().empty();
         }},
        {"erases nothing", erases_nothing},
        {"times in 100", std::not_fn(erases_nothing)},
        {"keeps the eraser away",
         [](const Claim& claim) {
             return erases_nothing(claim) &&
                    claim.after.with_turn(claim.seat).after(claim.word(1)).is_won_by(claim.seat);
         }},
    };
    check_claims("tricky-five", {"size=5", "size=7", "size=10"}, 5, checks);
}

}  // namespace
}  // namespace parlour::test

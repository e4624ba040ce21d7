#include <gmock/gmock.h>

#include "support/claims.h"

namespace parlour::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

std::string why(std::string_view moves, std::string_view action, std::string_view size = "size=4") {
    return reason_for(played("dots-and-boxes", size, moves), action);
}

/// Every line across a sheet of four dots, which leaves three chains of three boxes.
const std::string chains =
    "a1-b1 b1-c1 c1-d1 a2-b2 b2-c2 c2-d2 a3-b3 b3-c3 c3-d3 a4-b4 b4-c4 c4-d4";

TEST(DotsAndBoxesTutor, TakesBoxes) {
    EXPECT_EQ(why(chains + " a1-a2", "b1-b2"), "b1-b2 takes a box, and you move again");
    EXPECT_EQ(why(chains + " a1-a2 b1-b2 d1-d2", "c1-c2"),
              "c1-c2 takes 2 boxes at once, and you move again");
    EXPECT_EQ(why("a1-b1 a1-a2 a2-b2", "b1-b2", "size=2"),
              "b1-b2 gives you more than half of the boxes, which wins");
    EXPECT_EQ(why("a1-b1 a1-a2 a2-b2", "c3-d3"), "");
}

TEST(DotsAndBoxesTutor, KeepsControlOnlyWhereTheOtherSideMustOpenAChain) {
    EXPECT_EQ(why(chains + " a1-a2 b1-b2", "d1-d2"),
              "d1-d2 gives up 2 boxes to keep control: your opponent must open the next chain");
    EXPECT_THAT(why(chains + " a1-a2", "d1-d2"), Not(HasSubstr("control")));
    EXPECT_EQ(why("a1-b1 b1-c1 c1-d1 a2-b2 b2-c2 c2-d2 a1-a2 b1-b2", "d1-d2", "size=6"), "");
}

TEST(DotsAndBoxesTutor, ASafeLineIsAReasonOnlyAmongUnsafeOnes) {
    EXPECT_EQ(why("", "a1-b1"), "");
    const char* const strips = "a1-b1 b1-c1 c1-d1 a2-b2 b2-c2 c2-d2 a3-b3 b3-c3 c3-d3";
    EXPECT_EQ(why(strips, "b5-c5", "size=5"),
              "b5-c5 is safe, while 8 other lines would give a box away");
    EXPECT_EQ(why(strips, "b5-c5", "size=30"), "");
    EXPECT_EQ(why(strips, "a1-a2", "size=5"), "");
}

TEST(DotsAndBoxesTutor, CountsASmallEndingOut) {
    const char* const moves = "a1-b1 b1-c1 c1-d1 a2-b2 b2-c2 c2-d2";
    EXPECT_EQ(why(moves, "b4-c4"), "b4-c4 gives nothing away, and with best play you win by 1 box");
    EXPECT_THAT(why(chains, "a1-a2"), Not(HasSubstr("you win")));
}

TEST(DotsAndBoxesTutor, GivesAwayTheLeast) {
    EXPECT_EQ(why(chains, "a1-a2"),
              "no line is safe, and a1-a2 gives away 3 boxes, the fewest you can");
    const char* const pairs = "a1-b1 b1-c1 a2-b2 b2-c2 a3-b3 b3-c3";
    EXPECT_THAT(why(pairs, "b1-b2", "size=3"), HasSubstr("cannot be handed back"));
    EXPECT_EQ(why(pairs, "a1-a2", "size=3"), "");
}

TEST(DotsAndBoxesTutor, ListsTheLinesThatTakeABox) {
    EXPECT_THAT(threats_in(played("dots-and-boxes", "size=4", chains + " b1-b2")),
                ElementsAre("a1-a2 for 2: 1 box", "c1-c2 for 2: 1 box"));
}

/// Until the seat to move has no box to take.
Play after_taking_all(Play play) {
    const Seat seat = play.mover();
    for (bool took = true; took;) {
        took = false;
        for (const std::string& line : play.actions()) {
            const Play next = play.after(line);
            if (next.score(seat) == play.score(seat)) continue;
            play = next;
            took = true;
        }
    }
    return play;
}

int boxes_given(const Play& play, const std::string& line) {
    const Seat other = opponent(play.mover());
    return after_taking_all(play.after(line)).score(other) - play.score(other);
}

int count_of_gifts(const Play& play) {
    return static_cast<int>(std::ranges::count_if(
        play.actions(), [&](const std::string& line) { return boxes_given(play, line) > 0; }));
}

bool has_only_gifts(const Play& play) {
    return count_of_gifts(play) == std::ssize(play.actions());
}

TEST(DotsAndBoxesTutor, ClaimsHoldOnThePlainRules) {
    const Checks checks{
        {"takes a box",
         [](const Claim& claim) {
             return claim.after.score(claim.seat) ==
                        claim.before.score(claim.seat) + claim.number(0) &&
                    claim.after.mover() == claim.seat;
         }},
        {"is safe, while",
         [](const Claim& claim) {
             return boxes_given(claim.before, claim.action) == 0 &&
                    count_of_gifts(claim.before) == claim.number(0);
         }},
        {"leaves no safe line", [](const Claim& claim) { return has_only_gifts(claim.after); }},
        {"no line is safe",
         [](const Claim& claim) {
             return boxes_given(claim.before, claim.action) == claim.number(0) &&
                    std::ranges::all_of(claim.before.actions(), [&](const std::string& line) {
                        return boxes_given(claim.before, line) >= claim.number(0);
                    });
         }},
        {"keep control",
         [](const Claim& claim) {
             return boxes_given(claim.before, claim.action) == claim.number(0) &&
                    has_only_gifts(after_taking_all(claim.after));
         }},
        {"with best play",
         [](const Claim& claim) {
             return claim.after.actions().size() > 6 ||
                    claim.after.final_lead(claim.seat) == claim.number(0);
         }},
    };
    check_claims("dots-and-boxes", {"size=3", "size=4", "size=5"}, 5, checks);
}

}  // namespace
}  // namespace parlour::test

#include <gmock/gmock.h>

#include "positions.h"
#include "support/claims.h"

namespace parlour::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

std::string why(std::string_view action, std::string_view own, std::string_view theirs,
                std::string_view settings = "size=15") {
    return reason_for(marked("gomoku", settings, own, theirs), action);
}

TEST(GomokuTutor, SixInARowWinsOnlyWhereItMay) {
    const char* const split = "h3 h4 h5 h7 h8";
    EXPECT_EQ(why("h6", split, "", "five=or-more"), "h6 wins with five in a row");
    EXPECT_THAT(why("h6", split, "", "five=exact"), Not(HasSubstr("wins")));
    EXPECT_EQ(why("h6", "", split, "five=or-more"),
              "h6 blocks your opponent, who was about to make five in a row");
    EXPECT_EQ(why("h6", "", split, "five=exact"), "");
}

TEST(GomokuTutor, AFourIsOpenOnlyIfBothEndsWin) {
    EXPECT_THAT(why("h7", "h4 h5 h6", ""), HasSubstr("makes an open four"));
    const char* const forcing = "h7 threatens five in a row, so your opponent must answer at h8";
    EXPECT_EQ(why("h7", "h4 h5 h6", "h3"), forcing);
    EXPECT_EQ(why("h7", "h2 h4 h5 h6", ""), forcing);
}

TEST(GomokuTutor, LinesRunAcrossJoinedEdges) {
    EXPECT_EQ(why("h2", "h1 h15 h14 h13", "", "size=15 wrap=true"), "h2 wins with five in a row");
    EXPECT_EQ(why("h3", "", "h15 h1 h2", "size=15 wrap=true"), "h3 blocks an open three");
    EXPECT_THAT(why("h3", "", "h15 h1 h2"), Not(HasSubstr("three")));
    // Both ends of this four are one point.
    EXPECT_THAT(why("a4", "a1 a2 a3", "", "size=5 wrap=true"), HasSubstr("must answer at a5"));
}

TEST(GomokuTutor, BlocksOnlyThreesThatAreOpen) {
    EXPECT_EQ(why("h7", "", "h4 h5 h6"), "h7 blocks an open three");
    EXPECT_EQ(why("h6", "", "h4 h5 h7"), "h6 blocks an open three");
    EXPECT_EQ(why("h8", "", "h4 h5 h6"), "");
    EXPECT_EQ(why("h7", "", "h4 h5 h6 c4 c5 c6"), "");
    EXPECT_EQ(why("h8", "h2", "h4 h5 h6"), "h8 blocks an open three");
    EXPECT_EQ(why("h7", "h3", "h4 h5 h6"),
              "h7 takes a point where your opponent could have made a four");
}

TEST(GomokuTutor, SeesDoubleThreats) {
    EXPECT_THAT(why("h8", "h5 h6 h7 e8 f8 g8", "h4 d8"),
                HasSubstr("two threats at once, at i8 and at h9"));
    EXPECT_EQ(why("h8", "h5 h6 h7 f8 g8", "h4"),
              "h8 wins by force: your opponent must block at h9, and you go on with e8");
    EXPECT_EQ(why("h8", "h6 h7 f8 g8", ""), "h8 makes two open threes at once");
    EXPECT_EQ(why("h8", "", "h6 h7 f8 g8"),
              "h8 takes the point where your opponent would have made two open threes");
    EXPECT_THAT(why("h8", "h4", "h5 h6 h7 f8 g8"), HasSubstr("stops a run of threats"));
}

TEST(GomokuTutor, PraisesNothingThatIsTooSlow) {
    EXPECT_THAT(why("h8", "h6 h7", ""), HasSubstr("makes an open three"));
    EXPECT_EQ(why("h8", "h6 h7", "c4 c5 c6"), "");
    EXPECT_EQ(why("h8", "h5 h6 h7", "c1 c2 c3 c4"), "");
}

TEST(GomokuTutor, CountsOpenTwos) {
    EXPECT_THAT(why("h8", "h7 g8", ""), HasSubstr("makes 2 open twos"));
    EXPECT_THAT(why("h8", "", "h6 h7"), HasSubstr("blocks an open two"));
    EXPECT_EQ(why("h8", "h7", "h6"), "");
    EXPECT_EQ(why("h8", "", ""), "");
}

TEST(GomokuTutor, ListsBothSeatsThreats) {
    EXPECT_THAT(threats_in(marked("gomoku", "", "c1 c2 c3 c4", "h4 h5 h7")),
                ElementsAre("c5 for 1: five in a row", "h6 for 2: two ways to five"));
}

/// How many moves would give the seat two points to win on.
int forks_of(const Play& play, Seat seat) {
    const auto position = play.seen().as<gomoku::Position>();
    return static_cast<int>(std::ranges::count_if(position.legal_actions(seat), [&](Cell point) {
        gomoku::Position next = position;
        next.play(seat, point);
        return winning_points(next, seat).size() > 1;
    }));
}

TEST(GomokuTutor, ClaimsHoldOnThePlainRules) {
    Checks checks = line_checks();
    checks["makes an open four"] = [](const Claim& claim) {
        return claim.after.forces_win(claim.seat, 1);
    };
    checks["blocks an open three"] = [](const Claim& claim) {
        return forks_of(claim.before, claim.other) > 0 && forks_of(claim.after, claim.other) == 0;
    };
    checks["makes an open three"] = [](const Claim& claim) {
        return forks_of(claim.after, claim.seat) > 0;
    };
    checks["stops a run of threats"] = [](const Claim& claim) {
        return wins_by_threats(claim.before.with_turn(claim.other), claim.names(1)) &&
               forks_of(claim.after, claim.other) == 0;
    };
    check_claims("gomoku",
                 {"size=5 wrap=true", "size=6 wrap=true", "size=7 wrap=true five=or-more", "size=8",
                  "size=8 five=or-more"},
                 3, checks);
}

}  // namespace
}  // namespace parlour::test

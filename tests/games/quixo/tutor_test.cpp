#include <gmock/gmock.h>

#include "games/quixo/rules.h"
#include "support/claims.h"

namespace parlour::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

std::string why(std::string_view moves, std::string_view action, std::string_view settings = "") {
    return reason_for(played("quixo", settings, moves), action);
}

/// Four crosses along the top from the left, and three circles along the bottom.
constexpr const char* race = "e1-a1 e5-a5 e1-a1 e5-a5 e1-a1 e5-a5 e1-a1";

TEST(QuixoTutor, WinsAndStopsWins) {
    EXPECT_EQ(why(std::string(race) + " e5-a5", "e1-a1"), "e1-a1 completes your line, and wins");
    EXPECT_THAT(why(race, "c5-c1"), HasSubstr("c5-c1 stops the other side from winning with"));
    // This fills the gap, but leaves another that a push can fill.
    EXPECT_EQ(why(race, "e1-a1"), "");
    // A line of one's own comes too late.
    EXPECT_EQ(why(race, "e5-a5"), "");
}

TEST(QuixoTutor, DoesNotPraiseAPushThatCompletesTheOtherLine) {
    const std::string moves = "c1-a1 c3-a3 a1-c1 c3-a3 c1-a1 a2-c2";
    ASSERT_EQ(winners_of(played("quixo", "size=3", moves + " c3-c1")), SeatSet{1});
    EXPECT_EQ(why(moves, "c3-c1", "size=3"), "");
}

TEST(QuixoTutor, BuildsAndBreaksLines) {
    EXPECT_EQ(why("e1-a1 e5-a5 e1-a1 e5-a5", "e1-a1"),
              "e1-a1 gives you 3 of the 5 cubes in a line");
    EXPECT_THAT(why("e1-a1 e5-a5 e1-a1 e5-a5 e1-a1 e5-a5", "e1-a1"),
                HasSubstr("threatens to win with"));
    EXPECT_EQ(why("e1-a1 e5-a5 e1-a1 e5-a5 e1-a1", "c5-c1"),
              "c5-c1 cuts the other side's best line from 3 cubes to 2");
    EXPECT_THAT(why("c5-c1 e5-a5 c5-c1 e5-a5", "c5-c1"), HasSubstr("into the centre"));
    EXPECT_THAT(why("e1-a1 e5-a5", "e2-a2"), HasSubstr("you have 2 to the other side's 1"));
    EXPECT_EQ(why("e1-a1 e5-a5", "a1-e1"), "");
}

TEST(QuixoTutor, InTeamsThePartnerMovesNext) {
    EXPECT_THAT(why("e1-a1 e5-a5 e1-a1 e5-a5 e1-a1 e5-a5", "e1-a1p", "players=4"),
                HasSubstr("lets your partner threaten to win"));
}

TEST(QuixoTutor, ListsTheCubesThatWin) {
    EXPECT_THAT(threats_in(played("quixo", "size=3", "c1-a1 c3-a3 c1-a1")),
                ElementsAre("c1 for 1: a full line, by c1-a1", "c2 for 1: a full line, by c2-c1",
                            "c3 for 1: a full line, by c3-c1"));
    EXPECT_THAT(threats_in(played("quixo", "", "e1-a1")), Not(testing::Contains(testing::_)));
}

TEST(QuixoTutor, ClaimsHoldOnThePlainRules) {
    const Checks checks{
        {"{",
         [](const Claim& claim) {
             return claim.after.wins().empty() && !claim.after.is_won_by(claim.other);
         }},
        {"completes your line",
         [](const Claim& claim) { return claim.after.is_won_by(claim.seat); }},
        {"wins by force",
         [](const Claim& claim) {
             return claim.number(0) > 2 || claim.after.forces_win(claim.seat, claim.number(0));
         }},
        {"from winning with",
         [](const Claim& claim) {
             quixo::Board board = claim.before.seen().as<quixo::Position>().board();
             const quixo::Move threat = *quixo::Position::parse(claim.word(1));
             board.pass();
             const bool may_take =
                 (board.takeable(board.mover()) & quixo::cube_at(threat.from)) != 0;
             board.play({threat.from, threat.to}, false);
             return may_take && board.winner() == claim.other;
         }},
    };
    check_claims("quixo", {"size=3", "size=4", "", "size=3 players=4", "size=4 players=4"}, 1,
                 checks);
}

}  // namespace
}  // namespace parlour::test

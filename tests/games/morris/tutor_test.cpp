#include <gmock/gmock.h>

#include "games/morris/rules.h"
#include "support/claims.h"

namespace parlour::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

constexpr const char* house = "flying=false blocked=passes protect-mills=false";

std::string why(std::string_view moves, std::string_view action, std::string_view settings = "") {
    return reason_for(played("morris", settings, moves), action);
}

TEST(MorrisTutor, ClosesAndBlocksMills) {
    EXPECT_EQ(why("b2 a7 f2 g1", "d2"), "d2 closes a mill, so you may remove a man");
    EXPECT_EQ(why("f2 e5 b2", "d2"), "d2 blocks the mill that your opponent was about to close");
    EXPECT_EQ(why("d3 b2 d1", "d2"), "d2 blocks a mill, and threatens one of your own at f2");
    EXPECT_EQ(why("f2 e5 b2 d2 b6 b4 f6", "f4"),
              "f4 stops the mill at f4, though your opponent can still close one at d6");
    EXPECT_THAT(why("e4 e5 g4 f4 d6 b4 d2 d1 a4 c5 d5 c3 d7 xc3 c3 c4 e3 g1 d3 xc4", "d7-g7"),
                HasSubstr("opens another to swing back to"));
    // A threat of one's own comes too late.
    EXPECT_EQ(why("f2 e5 b2", "d5"), "");
}

TEST(MorrisTutor, SeesMillsComing) {
    EXPECT_EQ(why("f2 e5", "b2"), "b2 threatens to close a mill at d2");
    EXPECT_THAT(why("f2 e5 b6 a1", "f6"), HasSubstr("two mills to close, at d6 and at f4"));
    EXPECT_THAT(why("b2 d5 d6", "b6"), HasSubstr("from threatening two mills at once from b6"));
    EXPECT_THAT(why("f2 d2", "b2"), Not(HasSubstr("mill")));
}

TEST(MorrisTutor, ExplainsRemovals) {
    EXPECT_EQ(why("a7 d5 f4 d7 a1 d6", "xa7"),
              "xa7 breaks up the mill that your opponent was about to close at a4");
    EXPECT_EQ(why("a7 d5 f4 d7 a1 d6", "xf4"), "");
    EXPECT_EQ(
        why("d7 b2 d6 c4 d5 xc4 b4 c4 f4 d3 b6 xc4 d1 c5 d2 xf4 f4 e4 a4 g4 c4", "xd5", house),
        "xd5 takes a man out of one of your opponent's mills");
    // With men in hand, that mill is closed again at once.
    EXPECT_EQ(why("a1 b6 a4 d6 a7 xb6 b6 c3 f6", "xa1", house), "");
}

TEST(MorrisTutor, KnowsBothWaysToWin) {
    const std::string squeeze =
        "g7 b4 f4 d2 d6 d5 d1 a4 c4 d7 a7 e4 g1 g4 a1 xg4 g4 b2 c5 d6-b6 e4-e5 xc4 b6-d6 c5-c4 xf4 "
        "d6-f6 c4-c5 xa7 f6-d6 c5-c4";
    EXPECT_EQ(why(squeeze, "xd6"), "xd6 blocks every man of your opponent's, and wins");
    EXPECT_THAT(why(squeeze, "xd6", "blocked=passes"), Not(HasSubstr("and wins")));
    EXPECT_EQ(why("b2 f2 d6 b4 f4 a4 d5 c4 xd6 d7 d6 d3 g4 d1 d2 b6 e4 e5 c3 d5-c5 a4-a1 d7-g7 "
                  "a1-a4 xb2 d3-e3 b4-b2 xf4 e3-d3 f2-f4 xc5 b6-b4 f4-f2 xb4 d1-a1 b2-b4 xe5 a1-f4 "
                  "b4-b2",
                  "xf4"),
              "xf4 leaves your opponent only two men, and wins");
}

TEST(MorrisTutor, ValuesRoom) {
    EXPECT_THAT(why("", "d2"), HasSubstr("takes a crossing"));
    EXPECT_EQ(why("", "d1"), "d1 gives you room: your ways to slide a man rise from 0 to 3");
    EXPECT_EQ(why("d1 b4", "c4"),
              "c4 hems your opponent in: the ways to slide a man fall from 4 to 3");
    EXPECT_EQ(why("", "a1"), "");
}

TEST(MorrisTutor, ListsBothSeatsMills) {
    EXPECT_THAT(threats_in(played("morris", "", "b2 a7 f2 a1")),
                ElementsAre("d2 for 1: a mill", "a4 for 2: a mill"));
}

bool has_closed_a_mill(const Play& play, Seat seat) {
    return !play.over() && play.mover() == seat && play.actions().front().starts_with('x');
}

bool forces_a_mill(const Play& play, Seat seat, int turns) {
    return play.forces(seat, turns, [seat, men = play.score(seat)](const Play& later) {
        return has_closed_a_mill(later, seat) && later.score(seat) == men;
    });
}

/// Whether the seat closes a mill on the point in so many moves, if the other seat stands still.
bool closes_alone(morris::Board board, Seat seat, morris::Point point, int moves) {
    if (board.mover() != seat) board.play(morris::Move::pass());
    return moves > 0 && std::ranges::any_of(board.moves(), [&](morris::Move move) {
               morris::Board next = board;
               next.play(move);
               if (next.removal_due()) return move.point == point;
               return closes_alone(next, seat, point, moves - 1);
           });
}

TEST(MorrisTutor, ClaimsHoldOnThePlainRules) {
    const auto leaves_no_mill = [](const Claim& claim) {
        return !forces_a_mill(claim.after, claim.other, 1);
    };
    const auto closes_next = [](const Claim& claim) {
        return forces_a_mill(claim.after, claim.seat, 1);
    };
    const Checks checks{
        {"closes a mill",
         [](const Claim& claim) { return has_closed_a_mill(claim.after, claim.seat); }},
        {"only two men", [](const Claim& claim) { return claim.after.is_won_by(claim.seat); }},
        {"wins by force, in",
         [](const Claim& claim) {
             return claim.number(0) > 2 || claim.after.forces_win(claim.seat, claim.number(0));
         }},
        {"was about to close", leaves_no_mill},
        {"can still close one", std::not_fn(leaves_no_mill)},
        {"cannot block", closes_next},
        {"one must succeed", closes_next},
        {"leads to a mill",
         [](const Claim& claim) {
             return claim.number(0) > 2 || forces_a_mill(claim.after, claim.seat, claim.number(0));
         }},
        {"within two slides",
         [](const Claim& claim) {
             const morris::Board board = claim.after.seen().as<morris::Position>().board();
             return closes_alone(board, claim.seat, *morris::find_point(claim.word(1)), 2);
         }},
        {"is careful",
         [](const Claim& claim) { return !forces_a_mill(claim.after, claim.other, 2); }},
        {"cannot be stopped",
         [](const Claim& claim) {
             return std::ranges::all_of(claim.before.actions(), [&](const std::string& action) {
                 const Play next = claim.before.after(action);
                 return has_closed_a_mill(next, claim.seat) || forces_a_mill(next, claim.other, 1);
             });
         }},
    };
    check_claims("morris", {"", house}, 2, checks);
}

}  // namespace
}  // namespace parlour::test

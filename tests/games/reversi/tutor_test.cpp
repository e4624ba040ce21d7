#include <gmock/gmock.h>

#include "positions.h"
#include "support/claims.h"

namespace parlour::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

std::string why(std::string_view moves, std::string_view action) {
    return reason_for(played("reversi", "size=6", moves), action);
}

TEST(ReversiTutor, KnowsCorners) {
    EXPECT_EQ(why("d5 e5 f5", "f6"), "f6 takes a corner, which can never be turned");
    EXPECT_THAT(why("e4 e5", "d5"), HasSubstr("d5 wins a corner"));
    EXPECT_EQ(why("d5 e5 f5 f6 e4", "f4"),
              "f4 builds on your corner: 2 more discs can never be turned");
    // On a larger board, the same cell is no corner.
    EXPECT_THAT(reason_for(played("reversi", "", "f5"), "f6"), Not(HasSubstr("corner")));
}

TEST(ReversiTutor, DoesNotPraiseAMoveThatOpensACorner) {
    EXPECT_EQ(reason_for(marked("reversi", "", "b4", "b3 c3"), "b2"), "");
}

TEST(ReversiTutor, CountsMoves) {
    EXPECT_EQ(reason_for(played("reversi", "", "f5"), "d6"), "");
    EXPECT_EQ(reason_for(played("reversi", "", "f5"), "f6"),
              "f6 leaves your opponent 4 moves to choose from, the fewest you can");
    // The four first moves are alike.
    EXPECT_THAT(reason_for(played("reversi", "", ""), "f5"), Not(HasSubstr("fewest")));
}

TEST(ReversiTutor, KnowsPassesAndTheEnd) {
    const std::string opening = "b3 b2 c2 b4 a1 c1 a3 d2 d1 a2 b1 a4";
    EXPECT_EQ(why(opening, "a5"), "a5 leaves your opponent no move, so you play again");
    EXPECT_THAT(why(opening + " a5", "pass"), HasSubstr("you must pass"));
    EXPECT_EQ(reason_for(played("reversi", "", "d3 c3 b3 d2 e1 d6 d7 e3"), "f4"),
              "f4 ends the game, and you win by 13 discs to 0");
}

TEST(ReversiTutor, ListsCornersThatCanBeTaken) {
    EXPECT_THAT(threats_in(marked("reversi", "size=30", "b1 ad28", "c1 ad29")),
                ElementsAre("ad30 for 1: a corner", "a1 for 2: a corner"));
}

bool can_take_a_corner(const Play& play) {
    const int last = play.seen().as<reversi::Position>().board().side() - 1;
    return std::ranges::any_of(play.actions(), [&](const std::string& action) {
        const auto cell = parse_cell(action);
        return cell && (cell->x == 0 || cell->x == last) && (cell->y == 0 || cell->y == last);
    });
}

/// The mover's discs that touch an empty cell once it has played, all or only those that it turned.
int outer_discs(const Claim& claim, bool turned_only) {
    const reversi::Board before = claim.before.seen().as<reversi::Position>().board();
    const reversi::Board now = claim.after.seen().as<reversi::Position>().board();
    int discs = 0;
    for (const Cell cell : now.size()) {
        if (now.at(cell) != mark_of(claim.seat)) continue;
        if (turned_only && before.at(cell) != mark_of(claim.other)) continue;
        const auto is_empty = [&](Cell way) {
            return now.size().contains(cell + way) && now.at(cell + way) == Mark::none;
        };
        if (std::ranges::any_of(neighbour_offsets, is_empty)) ++discs;
    }
    return discs;
}

TEST(ReversiTutor, ClaimsHoldOnThePlainRules) {
    const auto margin_after = [](const Play& play, Seat seat) {
        const reversi::Board board = play.seen().as<reversi::Position>().board();
        return board.mover() == seat ? final_margin(board) : -final_margin(board);
    };
    // Trying every line of a longer ending takes too long.
    const auto is_long = [](const Claim& claim) {
        return claim.before.seen().as<reversi::Position>().board().empty_count() > 7;
    };
    const auto is_best = [&](const Claim& claim) {
        return is_long(claim) ||
               margin_after(claim.after, claim.seat) == margin_after(claim.before, claim.seat);
    };
    const Checks checks{
        {"wins with best play",
         [&](const Claim& claim) {
             return is_long(claim) || claim.after.final_lead(claim.seat) > 0;
         }},
        {"loses by the least", is_best},
        {"you win by", [](const Claim& claim) { return claim.after.is_won_by(claim.seat); }},
        {"move to choose from",
         [](const Claim& claim) {
             return std::ssize(claim.after.actions()) == claim.number(0) &&
                    std::ranges::none_of(claim.before.actions(), [&](const std::string& action) {
                        return std::ssize(claim.before.after(action).actions()) < claim.number(0);
                    });
         }},
        {"from taking the corner",
         [](const Claim& claim) {
             return can_take_a_corner(claim.before.with_turn(claim.other)) &&
                    !can_take_a_corner(claim.after);
         }},
        {"wins a corner",
         [](const Claim& claim) {
             return std::ranges::all_of(claim.after.actions(), [&](const std::string& reply) {
                 return can_take_a_corner(claim.after.after(reply));
             });
         }},
        {"a quiet move", [](const Claim& claim) { return outer_discs(claim, true) == 0; }},
        {"tucked in",
         [](const Claim& claim) { return outer_discs(claim, false) == claim.number(0); }},
        {"no new move",
         [](const Claim& claim) {
             const auto had = claim.before.with_turn(claim.other).actions();
             return testing::Value(claim.after.actions(), testing::IsSubsetOf(had));
         }},
        {"more choice",
         [](const Claim& claim) {
             return std::ssize(claim.after.with_turn(claim.seat).actions()) == claim.number(0) &&
                    std::ssize(claim.after.actions()) == claim.number(2);
         }},
    };
    check_claims("reversi", {"size=4", "size=6", "size=8", "size=12"}, 4, checks);
}

}  // namespace
}  // namespace parlour::test

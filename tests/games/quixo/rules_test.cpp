#include <gmock/gmock.h>

#include "support/games.h"

namespace parlour::test {
namespace {

using testing::ElementsAre;

TEST(Quixo, ACornerHasTwoWaysInAndAnyOtherRimCubeThree) {
    const auto legal = legal_of(played("quixo", "", ""));
    EXPECT_EQ(legal.size(), 4U * 2 + 12 * 3);
    EXPECT_THAT(legal, testing::IsSupersetOf({"a1-e1", "a1-a5", "d5-a5", "d5-e5", "d5-d1"}));
}

TEST(Quixo, TheCubesBetweenSlideIntoTheGap) {
    EXPECT_THAT(rows_of(played("quixo", "", "e5-a5 b1-b5 d5-a5")),
                ElementsAre(".....", ".....", ".....", ".....", "xxo.."));
    EXPECT_THAT(rows_of(played("quixo", "size=3", "b3-b1 b3-b1 b3-b1")),
                ElementsAre(".x.", ".o.", ".x."));
}

TEST(Quixo, ARefusalGivesTheTrueReason) {
    const History game = played("quixo", "", "e5-a5");
    EXPECT_EQ(refusal_of(game, "c3-c1"), "c3 is not on the rim");
    EXPECT_EQ(refusal_of(game, "f1-a1"), "f1 is off the board");
    EXPECT_EQ(refusal_of(game, "a5-a1"), "a5 shows the other side's mark");
    EXPECT_EQ(refusal_of(game, "c1-c1"), "a cube cannot go back where it came from");
    EXPECT_EQ(refusal_of(game, "c1-c3"), "c3 is not an end of the row or the column of c1");
    EXPECT_EQ(refusal_of(game, "c1-c5p"),
              "with two players there is no partner to point the dot at");
    EXPECT_EQ(refusal_of(game, "pass"), "only a seat with no cube to take may pass");
}

TEST(Quixo, AFullLineWins) {
    const History game = played("quixo", "size=3", "c1-a1 c3-a3 c1-a1 c3-a3 c1-a1");
    EXPECT_EQ(winners_of(game), SeatSet{0});
    EXPECT_EQ(english(game.now().observe(0).outcome->reason), "a full line of crosses");
}

TEST(Quixo, ALineMadeForTheOtherSideLosesEvenBesideOnesOwn) {
    // The last push brings a cross to c1, and slides the circle there down to c2.
    const History game = played("quixo", "size=3", "c1-a1 c2-a2 c1-a1 c2-a2 c3-a3 c3-c1 c3-c1");
    EXPECT_THAT(rows_of(game), ElementsAre("xxx", "ooo", "x.."));
    EXPECT_EQ(winners_of(game), SeatSet{1});
}

TEST(Quixo, OnlyThePartnerThatTheDotPointsAtMayTakeACube) {
    const History game = played("quixo", "players=4", "a1-e1 a2-e2p a3-e3p a4-e4p");
    EXPECT_THAT(rows_of(game), ElementsAre("....x", "....O", "....x", "....o", "....."));
    const History third = played("quixo", "players=4", "a1-e1 a2-e2");
    EXPECT_EQ(refusal_of(third, "e1-a1"), "the dot on e1 points at your partner");
    EXPECT_EQ(refusal_of(played("quixo", "players=4", "a1-e1p a2-e2"), "e1-a1"), "");
}

TEST(Quixo, ASeatWithNothingToTakeMustPass) {
    Random random(1);
    int passes = 0;
    for (int number = 0; number < 400; ++number) {
        for (History game = played("quixo", "size=3 players=4", ""); !game.now().over();) {
            const Seat seat = game.now().to_move().first();
            const auto rows = rows_of(game);
            const std::string rim = rows[0] + rows[2] + rows[1].front() + rows[1].back();
            const bool stuck = rim.find_first_of({'.', "xoXO"[seat]}) == std::string::npos;
            ASSERT_EQ(game.now().state().must_pass(seat), stuck);
            passes += stuck ? 1 : 0;
            game.take({.seat = seat, .text = game.now().state().random_action(seat, random)});
        }
    }
    EXPECT_GT(passes, 5);
}

TEST(Quixo, PartnersWinTogetherAndResignTogether) {
    EXPECT_EQ(winners_of(played("quixo", "size=3 players=4", "c1-a1 c3-a3 c1-a1p c3-a3 c1-a1")),
              (SeatSet{0, 2}));
    History game = played("quixo", "players=4", "");
    game.take({.kind = Step::Kind::resignation, .seat = 2});
    EXPECT_EQ(winners_of(game), (SeatSet{1, 3}));
}

}  // namespace
}  // namespace parlour::test

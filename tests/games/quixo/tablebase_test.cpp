#include "games/quixo/tablebase.h"

#include <gmock/gmock.h>

#include "support/every_game.h"
#include "support/solving.h"

namespace parlour::test {
namespace {

using quixo::Tablebase;
using testing::HasSubstr;

quixo::Board board_of(const History& game) {
    return game.now().observe(spectator).as<quixo::Position>().board();
}

Solution from(Tablebase& tablebase, const History& game) {
    Thinking thinking(highest_level, 1, {}, frozen_clock());
    return tablebase.solve(board_of(game), thinking).value();
}

TEST(QuixoTablebase, TheSmallestTrayIsWonInSeven) {
    const History game = played("quixo", "size=3", "");
    EXPECT_EQ(solution_of(game).score, 7);
    EXPECT_EQ(solution_of(game, 3).score, 7);
    EXPECT_TRUE(solver_stops(game));
}

TEST(QuixoTablebase, EachScoreIsThatOfTheBestMoveByTheRules) {
    Tablebase tablebase(quixo::Tray::of_side(3));
    const auto score_of = [&](const History& game) { return from(tablebase, game).score; };
    Random random(1);
    for (int round = 0; round < 20; ++round) {
        for (History game = played("quixo", "size=3", ""); !game.now().over();
             play_randomly(game, 1, random)) {
            const Solution solution = from(tablebase, game);
            EXPECT_EQ(actions_left_with(game, solution.action, score_of), solution.score);
            for (const std::string& action : legal_of(game)) {
                EXPECT_LE(appeal_of(actions_left_with(game, action, score_of)),
                          appeal_of(solution.score));
            }
        }
    }
}

TEST(QuixoTablebase, WorkThatIsCutShortGoesOnLater) {
    const History game = played("quixo", "size=3", "");
    Tablebase tablebase(quixo::Tray::of_side(3));
    std::optional<Solution> solution;
    int calls = 0;
    for (; !solution; ++calls) {
        Thinking thinking(highest_level, 1, {}, frozen_clock());
        thinking.limit_nodes(100);
        solution = tablebase.solve(board_of(game), thinking);
    }
    EXPECT_GT(calls, 10);
    EXPECT_EQ(solution->score, 7);
}

// It takes seconds, but nothing less shows that the larger tray is right.
TEST(QuixoTablebase, TheMiddleTrayIsWonInTwentyOne) {
    EXPECT_EQ(solution_of(played("quixo", "size=4", ""), 2).score, 21);
}

TEST(QuixoTablebase, LevelSixWinsByTheShortestWay) {
    History game = played("quixo", "size=3", "");
    int actions = 0;
    for (; !game.now().over(); ++actions) game = after_playing(game, best_of(game, highest_level));
    EXPECT_EQ(actions, 7);
    EXPECT_EQ(winners_of(game), SeatSet{0});
}

TEST(QuixoTablebase, ItSaysWhatItCannotSolve) {
    const auto refusal = [](const char* settings, std::size_t memory = Budget{}.memory) {
        return error_of([&] { (void)solution_of(played("quixo", settings, ""), 1, memory); });
    };
    EXPECT_THAT(refusal("size=5"), HasSubstr("size of 3 or 4"));
    EXPECT_THAT(refusal("size=3 players=4"), HasSubstr("two players"));
    EXPECT_THAT(refusal("size=4", 1 << 20), HasSubstr("takes 80 MiB"));
}

}  // namespace
}  // namespace parlour::test

#include <gmock/gmock.h>

#include "games/reversi/endgame.h"
#include "games/reversi/positions.h"
#include "support/solving.h"

namespace parlour::test {
namespace {

using reversi::Board;

Board after_action(Board board, const std::string& action) {
    if (action != pass_action) return after(board, parse_cell(action).value());
    EXPECT_FALSE(board.can_place());
    board.give_turn_to(opponent(board.mover()));
    return board;
}

TEST(ReversiSolve, ItAndTheTopLevelAgreeWithTryingEveryLineOnAnySize) {
    Random random(1);
    for (const int side : {4, 4, 4, 6, 6, 6, 8, 8, 8, 8, 10, 20, 30}) {
        const Board board = random_board(side, 7, random);
        const History game = game_at(board);
        const int margin = final_margin(board);
        const Solution solution = solution_of(game);
        EXPECT_EQ(solution.score, margin) << side;
        EXPECT_EQ(-final_margin(after_action(board, solution.action)), margin) << side;
        EXPECT_EQ(-final_margin(after_action(board, best_of(game, highest_level))), margin) << side;
    }
}

TEST(ReversiSolve, ItFindsKnownResults) {
    // White wins the smallest board by 11 discs to 3, and gets the two empty cells.
    const Solution smallest = solution_of(played("reversi", "size=4", ""));
    EXPECT_EQ(smallest.result, Solution::Result::loss);
    EXPECT_EQ(smallest.score, -10);
    // The first of the French Othello federation's test positions.
    const Solution first =
        solution_of(set_up(8, "..xxxxx..oooxx.o.oooxxox.oxoxoxxoxxxoxxx..xoxoxx.xxxooo..ooooo.."));
    EXPECT_EQ(first.result, Solution::Result::win);
    EXPECT_EQ(first.action, "g8");
    EXPECT_EQ(first.score, 18);
}

TEST(ReversiSolve, ASideThatMustPassGetsItsOwnScore) {
    // White then turns Black's only disc from a1.
    const Solution solution = solution_of(set_up(8, ".x" + std::string(62, 'o')));
    EXPECT_EQ(solution.action, "pass");
    EXPECT_EQ(solution.score, -64);
}

TEST(ReversiSolve, TheEngineAgreesWithThePlainSolverWhateverItsThreadsAndMemory) {
    Random random(2);
    for (int trial = 0; trial < 45; ++trial) {
        const Board board = random_board(8, 1 + trial % 15, random);
        if (!board.can_place()) continue;
        Thinking thinking(highest_level, 1, {}, frozen_clock());
        const int margin =
            search_to_end(board, reversi::nth_cell(board.moves(), 0), thinking).value().margin;
        EXPECT_EQ(solution_of(game_at(board)).score, margin) << trial;
        const Solution shared = solution_of(game_at(board), 3, 1 << 12);
        EXPECT_EQ(shared.score, margin) << trial;
        if (const Board next = after_action(board, shared.action); !next.over()) {
            EXPECT_EQ(solution_of(game_at(next)).score, -margin) << trial;
        }
    }
}

TEST(ReversiSolve, ItRefusesWhatIsOutOfReachAndGivesNothingIfStopped) {
    EXPECT_EQ(error_of([] { std::ignore = solution_of(played("reversi", "", "")); }),
              "reversi of this size can be solved with at most 34 empty cells, and this position "
              "has 60");
    EXPECT_THAT(error_of([] { std::ignore = solution_of(played("reversi", "size=6", "")); }),
                testing::HasSubstr("at most 26 empty cells"));
    Random random(3);
    for (const int side : {6, 8}) {
        EXPECT_TRUE(solver_stops(game_at(random_board(side, 24, random)))) << side;
    }
}

}  // namespace
}  // namespace parlour::test

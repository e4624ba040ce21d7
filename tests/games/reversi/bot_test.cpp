#include <gmock/gmock.h>

#include "games/reversi/endgame.h"
#include "games/reversi/evaluation.h"
#include "games/reversi/positions.h"
#include "support/bots.h"

namespace parlour::test {
namespace {

using reversi::Board;

Board after(Board board, Cell move) {
    board.place(move);
    return board;
}

/// By trying every line on the rules' own board.
int final_margin(Board board) {
    const Seat mover = board.mover();
    if (board.over()) {
        const int lead = board.disc_count(mover) - board.disc_count(opponent(mover));
        return lead + std::clamp(lead, -1, 1) * board.empty_count();
    }
    if (!board.can_place()) {
        board.give_turn_to(opponent(mover));
        return -final_margin(board);
    }
    int best = -board.size().area();
    reversi::for_each_cell(board.moves(), board.side(), [&](Cell move) {
        best = std::max(best, -final_margin(after(board, move)));
    });
    return best;
}

reversi::Solution solved(const Board& board) {
    Cell guess;
    reversi::for_each_cell(board.moves(), board.side(), [&](Cell move) { guess = move; });
    Thinking thinking(highest_level, 1, {}, frozen_clock());
    return reversi::solve(board, guess, thinking).value();
}

TEST(ReversiBot, TheSolverAndTheTopLevelAgreeWithTryingEveryLineOnAnySize) {
    Random random(1);
    int compared = 0;
    for (const int side : {4, 4, 4, 4, 6, 6, 6, 6, 8, 8, 8, 10, 20, 30}) {
        Board board(side);
        while (!board.over() && (board.empty_count() > 8 || !board.can_place())) {
            move_randomly(board, random);
        }
        if (board.over()) continue;
        ++compared;
        const int margin = final_margin(board);
        const reversi::Solution solution = solved(board);
        EXPECT_TRUE(solution.exact);
        EXPECT_EQ(solution.margin, margin) << side;
        EXPECT_EQ(-final_margin(after(board, solution.move)), margin) << side;

        std::string cells;
        for (const Cell cell : board.size()) cells += static_cast<char>(board.at(cell));
        const std::string choice = best_of(set_up(side, cells, board.mover()), highest_level);
        EXPECT_EQ(-final_margin(after(board, parse_cell(choice).value())), margin) << side;
    }
    EXPECT_GT(compared, 10);
}

TEST(ReversiBot, TheSolverFindsKnownResults) {
    // White wins the smallest board by 11 discs to 3, and gets the two empty cells.
    EXPECT_EQ(solved(Board(4)).margin, -10);
    // The first of the French Othello federation's test positions.
    const reversi::Solution first = solved(
        board_of(set_up(8, "..xxxxx..oooxx.o.oooxxox.oxoxoxxoxxxoxxx..xoxoxx.xxxooo..ooooo..")));
    EXPECT_EQ(cell_name(first.move), "g8");
    EXPECT_EQ(first.margin, 18);
}

TEST(ReversiBot, ADiscThatItCallsStableIsNeverTurned) {
    Random random(2);
    int stable_count = 0;
    for (int game = 0; game < 100; ++game) {
        Board board(4 + game % 4 * 2);
        reversi::Rows stable{};
        for (; !board.over(); move_randomly(board, random)) {
            const reversi::Rows now = reversi::stable_discs(board, 0);
            for (int y = 0; y < board.side(); ++y) {
                stable[y] |= now[y];
                ASSERT_EQ(stable[y] & ~board.discs(0)[y], 0U);
            }
        }
        stable_count += reversi::count(stable, board.side());
    }
    EXPECT_GT(stable_count, 500);
}

TEST(ReversiBot, FromLevelThreeItWipesOutEvenWhenToldToStop) {
    const History game = played("reversi", "", "e6 f4 e3 f6 g5 d6 e7 f5");
    for (int level = 3; level <= highest_level; ++level) {
        EXPECT_EQ(hurried_choice(game, level, level), "c5");
    }
}

TEST(ReversiBot, LevelOneGivesACornerAwayForMoreDiscsAndLevelThreeDoesNot) {
    // b2 turns three discs, and opens a1 to the disc on g7.
    const History game =
        set_up(8, "..................o........o........oo.......xo.......o.........");
    EXPECT_THAT(choices_of(game, 1, 20), testing::Contains("b2"));
    EXPECT_THAT(choices_of(game, 3, 20), testing::Not(testing::Contains("b2")));
}

TEST(ReversiBot, EveryLevelPassesWhenItMustAndVariesItsOpening) {
    for (int level = lowest_level; level <= highest_level; ++level) {
        EXPECT_EQ(best_of(played("reversi", "", "c4 c3 c2 b2 e6 c1 a1 a3"), level), "pass");
        EXPECT_GT(choices_of(played("reversi", "", ""), level, 4).size(), 1U) << level;
    }
}

}  // namespace
}  // namespace parlour::test

#include <gmock/gmock.h>

#include "games/tricky_five/search_board.h"
#include "set_up.h"
#include "support/bots.h"

namespace parlour::test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using tricky_five::SearchBoard;

/// Visits each position of some random games on boards small enough for lines to arise.
void for_random_positions(const std::function<void(const History&)>& visit) {
    Random random(1);
    for (Seed seed = 0; seed < 12; ++seed) {
        History game = played("tricky-five", "size=" + std::to_string(5 + seed % 4), "", seed);
        while (!game.now().over() && game.length() < 70) {
            visit(game);
            game.take({.seat = game.now().to_move().first(), .text = random.pick(legal_of(game))});
        }
    }
}

std::vector<std::string> winning_cells(const MarkBoard& board, Seat seat) {
    std::vector<std::string> names;
    for (const Cell cell : board.cells_with(Mark::none)) {
        if (longest_run(board.marks(), cell, mark_of(seat)).length < 5) continue;
        names.push_back(cell_name(cell));
    }
    return names;
}

TEST(TrickyFiveBot, ItsChancesCountEveryWayInWhichTheRulesMayErase) {
    std::array<int, 3> moves_by_cost{};
    for_random_positions([&](const History& game) {
        const MarkBoard marks = tricky_sight(game).board;
        SearchBoard board(marks);
        const Seat seat = board.mover();
        const int move = board.moves()[board.moves().size() - 1];
        const auto sight = tricky_sight(then(game, cell_name(marks.size().cell(move))));
        const auto cost = std::ssize(sight.penalties[seat].erased);
        ++moves_by_cost.at(cost);

        board.make(move);
        const auto hash = board.hash();
        const int count = board.threats().mark_count(seat);
        int ways = 0;
        for (const auto& [erasure, weight] : board.chances_after(move)) {
            ways += weight;
            board.apply(erasure);
            ASSERT_EQ(std::ranges::count(board.threats().marks().values(), mark_of(seat)),
                      count - cost);
            board.revert(erasure);
        }
        ASSERT_EQ(ways, (std::array{0, count, count * (count - 1) / 2}.at(cost)));
        ASSERT_EQ(board.hash(), hash);
    });
    EXPECT_THAT(moves_by_cost, testing::Each(testing::Gt(20)));
}

TEST(TrickyFiveBot, ItKnowsTheOddsThatAFourSurvivesAndThatABlockIsErased) {
    // X makes a four with e5, and then has seven marks. The one on c1 stops five noughts.
    const auto marks = tricky_sight(tricky_set_up("b5 c5 d5 c1 j10 h8", "a1 b1 d1 e1")).board;
    SearchBoard board(marks);
    const int move = marks.size().index(*parse_cell("e5"));
    board.make(move);
    int survives = 0;
    int loses = 0;
    for (const auto& [erasure, ways] : board.chances_after(move)) {
        board.apply(erasure);
        if (!board.is_quiet()) survives += ways;
        if (board.result() == search::win - 1) loses += ways;
        board.revert(erasure);
    }
    EXPECT_EQ(survives, 3);
    EXPECT_EQ(loses, 6);
}

TEST(TrickyFiveBot, FromLevelThreeItWinsOrBlocksEvenWhenToldToStop) {
    int tested = 0;
    for_random_positions([&](const History& game) {
        const MarkBoard board = tricky_sight(game).board;
        auto needed = winning_cells(board, board.to_move().first());
        if (needed.empty()) needed = winning_cells(board, opponent(board.to_move().first()));
        if (needed.empty()) return;
        ++tested;
        EXPECT_THAT(needed, Contains(hurried_choice(game, 3 + tested % 4, tested)));
    });
    EXPECT_GT(tested, 30);
}

TEST(TrickyFiveBot, ItPrefersASureForkToAnOpenFour) {
    // e2 makes two split fours at no cost; an open four in row 9 would most likely be rubbed out.
    const History game = tricky_set_up("a2 b2 d2 e3 e5 e6 d9 e9 f9", "j1 j3 j5 j7 a10 a8");
    for (int level = 3; level <= highest_level; ++level) {
        EXPECT_THAT(choices_of(game, level, 3), ElementsAre("e2")) << level;
    }
}

TEST(TrickyFiveBot, LevelOneStaysNearTheMarksAndTakesAWin) {
    for (const std::string& reply : choices_of(played("tricky-five", "size=30", "j10"), 1, 20)) {
        EXPECT_TRUE(within_radius(*parse_cell(reply), *parse_cell("j10"), 3)) << reply;
    }
    EXPECT_THAT(choices_of(tricky_set_up("a1 b1 d1 e1", "a3 b3 d3 e3"), 1, 20), ElementsAre("c1"));
}

}  // namespace
}  // namespace parlour::test

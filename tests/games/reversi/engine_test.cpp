#include <gmock/gmock.h>
#include <hwy/targets.h>

#include "games/reversi/engine/analysis.h"
#include "games/reversi/engine/kernels.h"
#include "games/reversi/positions.h"

namespace parlour::test {
namespace {

using reversi::Board;
using namespace reversi::engine;

/// Runs a test with the kernels of each kind of processor that this one can stand in for.
class ReversiKernels : public testing::TestWithParam<std::int64_t> {
protected:
    void SetUp() override { choose(GetParam()); }
    void TearDown() override { choose(0); }

private:
    static void choose(std::int64_t targets) {
        hwy::SetSupportedTargetsForTest(targets);
        hwy::GetChosenTarget().Update(hwy::SupportedTargets());
    }
};

INSTANTIATE_TEST_SUITE_P(Each, ReversiKernels,
                         testing::ValuesIn(hwy::SupportedAndGeneratedTargets()),
                         [](const auto& target) { return hwy::TargetName(target.param); });

std::vector<Board> random_positions(int games) {
    Random random(1);
    std::vector<Board> boards;
    for (int game = 0; game < games; ++game) {
        for (Board board(side); !board.over(); move_randomly(board, random))
            boards.push_back(board);
    }
    return boards;
}

Score sum_of_weights(Bitboard board) {
    const auto& stage = built_in_weights()[stage_of(board.empty_count())];
    Score sum = 0;
    for (const int feature : kernels().features(board)) sum += stage.at(feature);
    return std::clamp(sum, disc - wipe_out, wipe_out - disc);
}

/// With no pruning, and each position evaluated afresh.
Score minimax(Bitboard board, int depth) {
    Children children;
    kernels().expand(board, children);
    if (children.empty() && kernels().moves(board.passed()) == 0) return board.final_score();
    if (depth == 0) return sum_of_weights(board);
    if (children.empty()) return -minimax(board.passed(), depth);
    Score best = -wipe_out;
    for (const Child& child : children) best = std::max(best, -minimax(child.board, depth - 1));
    return best;
}

TEST_P(ReversiKernels, MovesAndFlipsAreThoseOfThePlainRules) {
    for (const Board& board : random_positions(20)) {
        ASSERT_EQ(kernels().moves(bitboard_of(board)), bits_of(board.moves()));
        Children children;
        kernels().expand(bitboard_of(board), children);
        ASSERT_EQ(children.size(), reversi::count(board.moves(), side));
        for (const Child& child : children) {
            ASSERT_EQ(child.board, bitboard_of(after(board, cell_of(child.move))));
        }
    }
}

std::uint64_t plain_count(Board board, int length) {
    if (length == 0) return 1;
    if (board.over()) return 0;
    std::uint64_t count = 0;
    reversi::for_each_cell(board.moves(), side, [&](Cell move) {
        count += plain_count(after(board, move), length - 1);
    });
    if (board.can_place()) return count;
    board.give_turn_to(opponent(board.mover()));
    return plain_count(board, length - 1);
}

TEST_P(ReversiKernels, PerftCountsPassesAndNoGameThatEndsEarly) {
    Random random(2);
    for (int trial = 0; trial < 40; ++trial) {
        const Board board = random_board(side, 5, random);
        const int length = trial % 8;
        ASSERT_EQ(kernels().count_sequences(bitboard_of(board), length),
                  plain_count(board, length));
    }
}

TEST_P(ReversiKernels, TheLastMovesAreBoundedOnTheRightSideOfTheTrueMargin) {
    Random random(3);
    for (int trial = 0; trial < 70; ++trial) {
        const Board board = random_board(side, 1 + trial % 7, random);
        const Score truth = disc * final_margin(board);
        ASSERT_EQ(kernels().finish(bitboard_of(board), truth - 1).score, truth);
        ASSERT_EQ(kernels().finish(bitboard_of(board), truth).score, truth);
    }
}

TEST_P(ReversiKernels, NoGameEndsAboveTheCeiling) {
    Random random(4);
    int telling = 0;
    for (int game = 0; game < 40; ++game) {
        Board board(side);
        Score lowest = wipe_out;
        for (; !board.over(); move_randomly(board, random)) {
            if (board.mover() == 0)
                lowest = std::min(lowest, kernels().ceiling(bitboard_of(board)));
        }
        board.give_turn_to(0);
        ASSERT_LE(bitboard_of(board).final_score(), lowest);
        if (lowest < wipe_out / 2) ++telling;
    }
    EXPECT_GT(telling, 20);
}

TEST_P(ReversiKernels, CodesThatAreUpdatedGiveWhatFreshOnesDo) {
    for (const Board& position : random_positions(2)) {
        const Bitboard board = bitboard_of(position);
        ASSERT_EQ(kernels().look_ahead(built_in_weights(), board, 2, -wipe_out, wipe_out).score,
                  minimax(board, 2));
    }
}

TEST(ReversiWeights, APositionIsWorthTheSameTurnedOrMirrored) {
    for (const Board& board : random_positions(2)) {
        Board turned = board;
        Board mirrored = board;
        for (const Cell cell : board.size()) {
            turned.set({side - 1 - cell.y, cell.x}, board.at(cell));
            mirrored.set({cell.y, cell.x}, board.at(cell));
        }
        ASSERT_EQ(sum_of_weights(bitboard_of(turned)), sum_of_weights(bitboard_of(board)));
        ASSERT_EQ(sum_of_weights(bitboard_of(mirrored)), sum_of_weights(bitboard_of(board)));
    }
}

TEST(ReversiWeights, TheyForecastEndingsFarBetterThanTheCountOfDiscs) {
    Random random(5);
    int by_weights = 0;
    int by_discs = 0;
    for (int trial = 0; trial < 100; ++trial) {
        const Board position = random_board(side, 12, random);
        if (!position.can_place()) continue;
        const Bitboard board = bitboard_of(position);
        Thinking thinking(highest_level, 1, {}, frozen_clock());
        const Score truth = analyse(board, {}, thinking).score;
        by_weights += std::abs(sum_of_weights(board) - truth);
        by_discs += std::abs(disc * (std::popcount(board.own) - std::popcount(board.foe)) - truth);
    }
    EXPECT_LT(2 * by_weights, by_discs);
}

}  // namespace
}  // namespace parlour::test

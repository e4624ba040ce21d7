#include "search/mcts.h"

#include <gmock/gmock.h>

#include "support/games.h"

namespace parlour::search {
namespace {

/// Take one to three sticks; whoever takes the last wins. Leaving a multiple of four wins.
struct Sticks {
    static constexpr int move_limit = 64;

    int left = 0;
    Seat to_move = 0;

    [[nodiscard]] Seat mover() const { return to_move; }
    /// A move is the number that it leaves.
    [[nodiscard]] Candidates candidates() const {
        Candidates moves;
        for (int rest = std::max(0, left - 3); rest < left; ++rest) moves.push_back({rest});
        return moves;
    }
    void play(int move) {
        left = move;
        to_move = opponent(to_move);
    }
    double play_out(Random& random, Trace& trace) {
        while (left > 0) {
            trace.push_back({random.pick(candidates()).move, to_move});
            play(trace.back().move);
        }
        return to_move == 1 ? 1 : 0;
    }
};

TEST(MonteCarlo, FindsTheWinningMoveForEitherSeat) {
    for (const int sticks : {5, 6, 7, 9, 10, 11}) {
        const Sticks game{sticks, sticks % 2};
        Thinking thinking(highest_level, sticks, {}, test::frozen_clock());
        MonteCarlo search(game, game.candidates(), {.exploration = 0.5F});
        search.run(5000, thinking);
        EXPECT_EQ(search.verdicts().front().move, sticks / 4 * 4);
        EXPECT_GT(search.verdicts().front().reward, 0.7);
    }
}

TEST(MonteCarlo, TheTreeStopsGrowingAtItsLimit) {
    const Sticks game{60};
    Thinking thinking(highest_level, 1, {}, test::frozen_clock());
    MonteCarlo search(game, game.candidates(), {.most_nodes = 100});
    search.run(3000, thinking);
    EXPECT_THAT(search.node_count(), testing::AllOf(testing::Ge(100), testing::Le(102)));
}

}  // namespace
}  // namespace parlour::search

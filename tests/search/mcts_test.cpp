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

constexpr std::size_t plenty = 1 << 20;

int total_visits(const MonteCarlo<Sticks>& search) {
    int total = 0;
    for (const Verdict& verdict : search.verdicts()) total += verdict.visits;
    return total;
}

TEST(MonteCarlo, FindsTheWinningMoveForEitherSeat) {
    for (const int sticks : {5, 6, 7, 9, 10, 11}) {
        const Sticks game{sticks, sticks % 2};
        Thinking thinking(highest_level, sticks, {}, test::frozen_clock());
        MonteCarlo search(game, game.candidates(), plenty, {.exploration = 0.5F});
        search.run(5000, thinking);
        EXPECT_EQ(search.verdicts().front().move, sticks / 4 * 4);
        EXPECT_GT(search.verdicts().front().reward, 0.7);
    }
}

TEST(MonteCarlo, ThreadsShareOneTreeWithinItsMemory) {
    constexpr std::size_t bytes = 3200;
    const Sticks game{60};
    for (const int threads : {1, 3}) {
        Thinking thinking(highest_level, 1, {.threads = threads, .run_at_once = test::run_at_once},
                          test::frozen_clock());
        MonteCarlo search(game, game.candidates(), bytes);
        const auto playouts = search.run(3000, thinking);
        EXPECT_GE(playouts, 3000);
        EXPECT_EQ(total_visits(search), playouts);
        EXPECT_LE(search.bytes_used(), bytes);
        EXPECT_GT(search.bytes_used(), bytes - 3 * sizeof(RaveTree::Node));
    }
}

TEST(MonteCarlo, InheritsWhatIsKnownOfThePositionThatCameAbout) {
    Thinking thinking(highest_level, 1, {}, test::frozen_clock());
    const Sticks start{11};
    MonteCarlo earlier(start, start.candidates(), plenty, {.exploration = 0.5F});
    earlier.run(5000, thinking);

    const Sticks now{7};
    MonteCarlo whole(now, now.candidates(), plenty);
    whole.inherit(earlier, std::array{8, 7}, thinking);
    EXPECT_EQ(whole.verdicts().front().move, 4);
    EXPECT_GT(whole.verdicts().front().visits, 500);

    MonteCarlo cramped(now, now.candidates(), 0);
    cramped.inherit(earlier, std::array{8, 7}, thinking);
    EXPECT_EQ(total_visits(cramped), total_visits(whole));
    EXPECT_LT(cramped.bytes_used(), whole.bytes_used());

    MonteCarlo stranger(now, now.candidates(), plenty);
    stranger.inherit(earlier, std::array{3, 7}, thinking);
    EXPECT_EQ(total_visits(stranger), 0);
}

}  // namespace
}  // namespace parlour::search

#include <set>

#include <gmock/gmock.h>

#include "search/levels.h"
#include "support/games.h"

namespace parlour::search {
namespace {

using Candidates = std::vector<Rated<int>>;

/// Take one to three counters; whoever takes the last wins. With `bonus`, leaving a multiple of it
/// earns another move. Without, the mover loses exactly when the pile is a multiple of four.
struct Pile {
    using Move = int;
    using Undo = Pile;

    int counters;
    int bonus = 0;
    Seat seat = 0;

    [[nodiscard]] Seat mover() const { return seat; }
    [[nodiscard]] std::uint64_t hash() const { return mix(counters * 2 + seat); }
    [[nodiscard]] std::optional<Value> result() const {
        return counters == 0 ? std::optional(-win) : std::nullopt;
    }
    [[nodiscard]] static Value evaluate() { return 0; }
    [[nodiscard]] static bool is_quiet() { return true; }
    [[nodiscard]] std::vector<int> moves() const {
        std::vector<int> takes{1, 2, 3};
        takes.resize(std::min(counters, 3));
        return takes;
    }
    [[nodiscard]] static Candidates impulses() { return {{1, 0}}; }
    Pile make(int take) {
        const Pile before = *this;
        counters -= take;
        if (bonus == 0 || counters == 0 || counters % bonus != 0) seat = opponent(seat);
        return before;
    }
    void unmake(int /*take*/, const Pile& before) { *this = before; }
};

/// A made-up game in which the width, the value, the next mover and the need to look further are
/// all drawn by lot at each node.
struct Tree {
    using Move = int;
    using Undo = Tree;

    Seed path;
    Seat seat = 0;

    [[nodiscard]] Random lot(int purpose) const { return Random(derive_seed(path, purpose)); }
    [[nodiscard]] Seat mover() const { return seat; }
    [[nodiscard]] std::uint64_t hash() const { return mix(path); }
    [[nodiscard]] std::optional<Value> result() const {
        return lot(10).percent(5) ? std::optional(0) : std::nullopt;
    }
    [[nodiscard]] Value evaluate() const { return lot(11).between(-50, 50); }
    [[nodiscard]] bool is_quiet() const { return lot(12).percent(85); }
    [[nodiscard]] std::vector<int> moves() const {
        std::vector<int> branches{0, 1, 2, 3};
        branches.resize(lot(13).between(1, 4));
        return branches;
    }
    Tree make(int branch) {
        const Tree before = *this;
        path = derive_seed(path, branch);
        if (lot(14).percent(85)) seat = opponent(seat);
        return before;
    }
    void unmake(int /*branch*/, const Tree& before) { *this = before; }
};

template <class Board>
Value minimax(const Board& board, int depth);

template <class Board>
Value minimax_after(const Board& board, int move, int depth, bool forced = false) {
    Board next = board;
    next.make(move);
    if (next.mover() == board.mover()) return minimax(next, depth);
    return -minimax(next, forced ? depth : depth - 1);
}

template <class Board>
Value minimax(const Board& board, int depth) {
    if (const auto result = board.result()) return *result;
    if (depth <= 0 && board.is_quiet()) return board.evaluate();
    const std::vector<int> moves = board.moves();
    Value best = -win;
    for (const int move : moves) {
        best = std::max(best, minimax_after(board, move, depth, moves.size() == 1));
    }
    return best;
}

template <class Board>
Line<int> line_in(Board board, Depths depths, Candidates candidates = {}) {
    if (candidates.empty()) {
        for (const int move : board.moves()) candidates.push_back({move, 0});
    }
    Thinking thinking(highest_level, 1, {}, test::frozen_clock());
    return best_line(board, thinking, 6, candidates, depths);
}

TEST(AlphaBeta, FindsTheKnownValuesAndDistancesOfAPile) {
    for (int counters = 1; counters <= 25; ++counters) {
        const Line line = line_in(Pile{counters}, {});
        const int rounds = counters / 4;
        if (counters % 4 == 0) {
            EXPECT_EQ(line.value, -(win - 2 * rounds)) << counters;
        } else {
            EXPECT_EQ(line.value, win - (2 * rounds + 1)) << counters;
            EXPECT_EQ(line.move, counters % 4);
        }
    }
}

TEST(AlphaBeta, SolvesAPileWithExtraMovesAsMinimaxDoes) {
    for (const int bonus : {3, 5, 7}) {
        for (int counters = 1; counters <= 14; ++counters) {
            const Pile pile{counters, bonus};
            const Line line = line_in(pile, {});
            const Value truth = minimax(pile, max_plies);
            EXPECT_TRUE(is_decided(line.value));
            EXPECT_EQ(line.value > 0, truth > 0) << counters << " with bonus " << bonus;
            EXPECT_EQ(minimax_after(pile, line.move, max_plies), truth);
        }
    }
}

TEST(AlphaBeta, AgreesWithMinimaxOnRandomTreesWithBonuses) {
    Random random(1);
    for (Seed seed = 0; seed < 200; ++seed) {
        const Tree tree{seed};
        const int depth = random.between(1, 4);
        Candidates candidates{{0, 0}, {1, 0}, {2, 0}, {3, 0}};
        add_noise(candidates, seed % 2 == 0 ? 0 : 30, random);
        Candidates truths = candidates;
        for (auto& [move, value] : truths) value += minimax_after(tree, move, depth);

        const Line line = line_in(tree, {.most = depth}, candidates);
        EXPECT_EQ(line.value, std::ranges::max(truths, {}, &Rated<int>::value).value) << seed;
        EXPECT_EQ(line.value, truths[line.move].value) << seed;
        EXPECT_EQ(line.depth, depth);
    }
}

TEST(AlphaBeta, SeveralThreadsProveWhatOneDoes) {
    for (int counters = 21; counters < 30; ++counters) {
        Pile pile{counters};
        Thinking thinking(highest_level, 1, {.threads = 3, .run_at_once = test::run_at_once},
                          test::frozen_clock());
        const Line line = best_line(pile, thinking, 6, {{1, 0}, {2, 0}, {3, 0}}, {});
        EXPECT_TRUE(is_decided(line.value));
        EXPECT_EQ(line.value > 0, counters % 4 != 0);
        if (line.value > 0) {
            EXPECT_EQ(line.move, counters % 4);
        }
    }
}

TEST(AlphaBeta, NoBonusOutweighsAWin) {
    EXPECT_EQ(line_in(Pile{6}, {}, {{1, max_estimate}, {2, 0}, {3, max_estimate}}).move, 2);
}

TEST(AlphaBeta, StopsAtItsNodeLimitAndLeavesTheBoardAsItWas) {
    Tree tree{7};
    Thinking thinking(highest_level, 1, {}, test::frozen_clock());
    thinking.limit_nodes(500);
    const Line line = best_line(tree, thinking, 6, {{0, 0}, {1, 0}, {2, 0}}, {});
    EXPECT_EQ(thinking.nodes(), 500U);
    EXPECT_GT(line.depth, 0);
    EXPECT_EQ(tree.path, 7U);
}

/// What a level takes from the pile, over many seeds.
std::set<int> choices(Pile pile, int level, const std::stop_token& stop = {}) {
    Ladder ladder = usual_ladder;
    for (Skill& skill : ladder) {
        skill.depths.most = std::min(skill.depths.most, 4);
        skill.log2_table_entries = 6;
    }
    std::set<int> takes;
    for (Seed seed = 0; seed < 50; ++seed) {
        Thinking thinking(level, seed, {}, test::frozen_clock(), stop);
        takes.insert(choose(pile, thinking, ladder));
    }
    return takes;
}

TEST(Levels, EachVariesItsChoiceAmongEqualMoves) {
    for (int level = lowest_level; level <= highest_level; ++level) {
        EXPECT_THAT(choices(Pile{100}, level), testing::ElementsAre(1, 2, 3)) << level;
    }
}

TEST(Levels, OnlyTheFirstTwoPlayOnImpulse) {
    for (const int level : {1, 2}) EXPECT_THAT(choices(Pile{3}, level), testing::ElementsAre(1, 3));
    EXPECT_THAT(choices(Pile{3}, 3), testing::ElementsAre(3));
}

TEST(Levels, FromTheThirdTheySeeTheReplyEvenWhenToldToStop) {
    std::stop_source stop;
    stop.request_stop();
    for (int level = 3; level <= highest_level; ++level) {
        EXPECT_THAT(choices(Pile{5}, level, stop.get_token()), testing::ElementsAre(1)) << level;
    }
}

}  // namespace
}  // namespace parlour::search

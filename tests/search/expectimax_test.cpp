#include "search/expectimax.h"

#include <gmock/gmock.h>

#include "search/levels.h"
#include "support/games.h"

namespace parlour::search {
namespace {

/// A made-up game in which the moves, the events and their weights, the values, the endings and the
/// next mover are all drawn by lot at each node.
struct LuckyTree {
    using Move = int;
    using Event = int;
    struct Undo {};

    std::vector<Seed> path;
    std::vector<Seat> seats{0};

    [[nodiscard]] Random lot(int purpose) const {
        return Random(derive_seed(path.back(), purpose));
    }
    [[nodiscard]] Seat mover() const { return seats.back(); }
    [[nodiscard]] std::uint64_t hash() const { return mix(path.back()); }
    [[nodiscard]] std::optional<Value> result() const {
        if (lot(11).percent(85)) return std::nullopt;
        return lot(12).between(-1, 1) * win;
    }
    [[nodiscard]] Value evaluate() const { return lot(13).between(-600, 600); }
    [[nodiscard]] static bool is_quiet() { return true; }
    [[nodiscard]] std::vector<int> moves() const {
        std::vector<int> branches{0, 1, 2};
        branches.resize(lot(14).between(1, 3));
        return branches;
    }
    [[nodiscard]] std::vector<Chance<int>> chances_after(int /*move*/) const {
        std::vector<Chance<int>> chances(lot(15).below(4));
        for (int event = 0; event < std::ssize(chances); ++event) {
            chances[event] = {event, lot(20 + event).between(1, 40)};
        }
        return chances;
    }
    Undo make(int branch) {
        step(branch, 90);
        return {};
    }
    void unmake(int branch, Undo /*undo*/) { revert(branch); }
    void apply(int event) { step(event, 5); }
    void revert(int /*event*/) {
        path.pop_back();
        seats.pop_back();
    }
    void step(int way, int percent_of_turns_passed) {
        path.push_back(derive_seed(path.back(), way));
        seats.push_back(lot(10).percent(percent_of_turns_passed) ? opponent(mover()) : mover());
    }
};

/// The same expectations, with nothing pruned or remembered.
struct PlainSearch {
    std::uint64_t nodes = 0;

    Expectation for_seat(Seat seat, const LuckyTree& tree, int depth, int ply) {
        ++nodes;
        const int sign = tree.mover() == seat ? 1 : -1;
        if (const auto result = tree.result()) return sign * expectation_of(delayed(*result, ply));
        if (depth <= 0) return sign * expectation_of(tree.evaluate());
        Expectation best = -certainty;
        for (const int move : tree.moves()) {
            best = std::max(best, after(tree, move, depth, ply, tree.moves().size() == 1));
        }
        return sign * best;
    }

    Expectation after(LuckyTree tree, int move, int depth, int ply = 0, bool forced = false) {
        const Seat seat = tree.mover();
        tree.make(move);
        if (!forced && tree.mover() != seat) --depth;
        const auto chances = tree.chances_after(move);
        if (chances.empty()) return for_seat(seat, tree, depth, ply + 1);
        int total = 0;
        for (const auto& chance : chances) total += chance.weight;
        int sum = 0;
        for (const auto& [event, weight] : chances) {
            tree.apply(event);
            const int less = weight * long_odds < total ? 1 : 0;
            sum += weight * for_seat(seat, tree, depth - less, ply + 1);
            tree.revert(event);
        }
        return sum / total;
    }
};

/// One decision: keep a sure `lead` (move 0), or stake the game on a throw (move 1).
struct Gamble {
    using Move = int;
    using Event = Value;
    struct Undo {};

    Value lead;
    int winning_faces;  ///< Of a hundred.
    Seat seat = 0;
    std::optional<Value> thrown;

    [[nodiscard]] Seat mover() const { return seat; }
    [[nodiscard]] std::uint64_t hash() const { return mix(seat); }
    [[nodiscard]] std::optional<Value> result() const { return thrown; }
    [[nodiscard]] Value evaluate() const { return seat == 0 ? lead : -lead; }
    [[nodiscard]] static bool is_quiet() { return true; }
    [[nodiscard]] static std::vector<int> moves() { return {0, 1}; }
    [[nodiscard]] static std::vector<Rated<int>> impulses() { return {{1, 0}}; }
    [[nodiscard]] std::vector<Chance<Value>> chances_after(int move) const {
        if (move == 0) return {};
        return {{-win, winning_faces}, {win, 100 - winning_faces}};
    }
    Undo make(int /*move*/) {
        seat = opponent(seat);
        return {};
    }
    void unmake(int move, Undo /*undo*/) { make(move); }
    void apply(Value result) { thrown = result; }
    void revert(Value /*result*/) { thrown.reset(); }
};

std::pair<int, double> move_and_outlook(Gamble gamble) {
    Ladder ladder;
    ladder.fill({.depths = {1, 1}});
    Thinking thinking(highest_level, 1, {}, test::frozen_clock());
    const int move = choose<Expectimax>(gamble, thinking, ladder);
    return {move, thinking.outlook().value()};
}

TEST(Expectimax, ItGamblesOnlyWhenTheOddsBeatItsLead) {
    using testing::DoubleNear;
    using testing::Pair;
    EXPECT_THAT(move_and_outlook({three_to_one, 74}), Pair(0, DoubleNear(0.5, 0.01)));
    EXPECT_THAT(move_and_outlook({three_to_one, 76}), Pair(1, DoubleNear(0.52, 0.01)));
    EXPECT_THAT(move_and_outlook({-three_to_one, 24}), Pair(0, DoubleNear(-0.5, 0.01)));
    EXPECT_THAT(move_and_outlook({-three_to_one, 26}), Pair(1, DoubleNear(-0.48, 0.01)));
}

TEST(Expectimax, ExpectationsKeepTheOrderOfValuesAndKnowACertainEnd) {
    const std::vector<Value> values{-win, 9 - win, -max_estimate, -300,    -1, 0,
                                    1,    300,     max_estimate,  win - 9, win};
    for (std::size_t index = 1; index < values.size(); ++index) {
        EXPECT_LT(expectation_of(values[index - 1]), expectation_of(values[index]));
    }
    for (const Value value : values) {
        EXPECT_EQ(is_decided(value_of(expectation_of(value))), is_decided(value)) << value;
    }
    EXPECT_EQ(value_of(expectation_of(win - 9)), win - 9);
    EXPECT_EQ(value_of(certainty / 2), three_to_one);
}

TEST(Expectimax, AgreesWithAPlainSearchOnRandomTreesForLessWork) {
    PlainSearch plain;
    std::uint64_t nodes = 0;
    for (Seed seed = 0; seed < 120; ++seed) {
        LuckyTree tree{{seed}};
        Thinking thinking(highest_level, 1, {}, test::frozen_clock());
        const int depth = 1 + static_cast<int>(seed % 3);
        const Line line =
            best_line<Expectimax>(tree, thinking, 6, {{0, 0}, {1, 0}, {2, 0}}, {.most = depth});
        nodes += thinking.nodes();

        std::vector<Value> truths;
        for (const int move : {0, 1, 2}) {
            truths.push_back(value_of(plain.after(tree, move, line.depth)));
        }
        EXPECT_EQ(line.value, std::ranges::max(truths)) << seed;
        EXPECT_EQ(line.value, truths[line.move]) << seed;
        EXPECT_TRUE(line.depth == depth || is_decided(line.value)) << seed;
    }
    EXPECT_LT(nodes, plain.nodes);
}

TEST(Expectimax, StopsAtItsNodeLimitAndLeavesTheBoardAsItWas) {
    for (Seed seed = 0; seed < 20; ++seed) {
        LuckyTree tree{{seed}};
        Thinking thinking(highest_level, 1, {}, test::frozen_clock());
        thinking.limit_nodes(200);
        const Line line = best_line<Expectimax>(tree, thinking, 6, {{0, 0}, {1, 0}, {2, 0}}, {});
        EXPECT_TRUE(thinking.nodes() == 200 || is_decided(line.value)) << seed;
        EXPECT_THAT(tree.path, testing::ElementsAre(seed));
    }
}

}  // namespace
}  // namespace parlour::search

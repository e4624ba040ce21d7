#include <gmock/gmock.h>

#include "core/random.h"
#include "games/common/goban/tactics.h"
#include "games/go/engine/features.h"

namespace parlour::goban {
namespace {

int content_of(const Board& board, Cell point) {
    if (!board.size().contains(point)) return rim;
    return board.stones()[point] == Mark::none ? vacant : seat_of(board.stones()[point]);
}

int liberties_of(const Board& board, Cell stone) {
    return block_at(board.stones(), stone).touching(board.stones(), Mark::none);
}

void expect_same_tactics(const Board& board, const Chains& chains, Cell move) {
    if (!board.captives(move).empty()) {
        EXPECT_FALSE(is_self_atari(chains, spot_of(move)));
        return;
    }
    Board after = board;
    after.play(move);
    EXPECT_EQ(is_self_atari(chains, spot_of(move)), liberties_of(after, move) == 1);
    EXPECT_EQ(gains_room(chains, spot_of(move)), liberties_of(after, move) >= 3);
}

void expect_same_point(const Board& board, const Chains& chains, Cell point) {
    const Spot spot = spot_of(point);
    int around = 0;
    for (const Cell step : neighbour_offsets)
        around = around << 2 | content_of(board, point + step);
    EXPECT_EQ(chains.around(spot), around);
    EXPECT_EQ(chains.at(spot), content_of(board, point));
    EXPECT_EQ(chains.liberties(spot), chains.at(spot) == vacant ? 0 : liberties_of(board, point));
    EXPECT_EQ(chains.is_legal(spot), !board.check(point));
    EXPECT_EQ(board.allows(point), !board.check(point));
    if (board.allows(point)) expect_same_tactics(board, chains, point);
}

TEST(GoChains, FollowThePlainRulesThroughRandomGames) {
    Random random(1);
    for (const int side : {2, 3, 5, 5, 9, 19}) {
        Board board(side);
        Chains chains(board);
        for (int turn = 0; turn < 5 * board.size().area(); ++turn) {
            const Cell point = board.size().cell(random.below(board.size().area()));
            const bool is_legal = board.allows(point);
            board.play(is_legal ? Move(point) : std::nullopt);
            chains.play(is_legal ? spot_of(point) : nowhere);
            ASSERT_EQ(chains.prisoners(black), board.prisoners(black));
            ASSERT_EQ(chains.fresh_spots().size(), board.last_captured().size());
            if (side > 5 && turn % (side * side / 8) != 0) continue;
            for (const Cell each : board.size()) expect_same_point(board, chains, each);
        }
    }
}

/// A few stones, after one of the eight ways to turn and mirror them, and perhaps in each other's
/// colours.
std::pair<int, int> pattern_weights(int symmetry, Seat mover) {
    Board board(9);
    const auto image = [symmetry](Cell point) {
        if (symmetry & 1) point.x = 8 - point.x;
        if (symmetry & 2) point.y = 8 - point.y;
        return symmetry & 4 ? Cell{point.y, point.x} : point;
    };
    for (const Cell point : {Cell{1, 0}, {3, 0}, {3, 1}})
        board.set_up(image(point), mark_of(mover));
    for (const Cell point : {Cell{2, 0}, {1, 2}}) board.set_up(image(point), mark_of(1 - mover));
    board.start_with(mover);
    const Chains chains(board);
    const Spot move = spot_of(image({2, 1}));
    return {go::learnt_weights()[go::features::shape.first + go::shape_code(chains, move)],
            go::learnt_weights()[go::features::contact.first + go::contact_code(chains, move)]};
}

TEST(GoPatterns, WeighTheSameInEveryDirectionAndForEitherColour) {
    EXPECT_NE(pattern_weights(0, black), std::pair(0, 0));
    for (int symmetry = 0; symmetry < 8; ++symmetry) {
        EXPECT_EQ(pattern_weights(symmetry, symmetry % 3 % 2), pattern_weights(0, black));
    }
}

}  // namespace
}  // namespace parlour::goban

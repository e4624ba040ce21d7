#include <gmock/gmock.h>

#include "games/morris/engine/deep_search.h"
#include "games/morris/engine/endings.h"
#include "games/morris/engine/evaluation.h"
#include "support/every_game.h"

namespace parlour::test {
namespace {

using namespace morris;

Board random_board(Variant variant, int first_men, int second_men, Random& random) {
    std::vector<Point> points;
    for (const Point point : all_points) points.push_back(point);
    random.shuffle(points);
    std::array<Points, 2> men;
    for (int index = 0; index < first_men + second_men; ++index) {
        men[index < first_men ? 0 : 1] |= Points::of(points[index]);
    }
    return {variant, men[0], men[1]};
}

TEST(MorrisPoints, TheShiftsAgreeWithTheLines) {
    Random random(1);
    for (int tried = 0; tried < 2000; ++tried) {
        const Board board = random_board({}, random.between(3, 9), random.between(3, 9), random);
        Points mills;
        for (const Line& line : lines) {
            if (board.men(0).contains(line.points)) mills |= line.points;
        }
        Points near;
        for (const Point man : board.men(0)) near |= adjacent[man];
        Points closings;
        for (const Move move : board.moves()) {
            if (move != Move::pass() && board.closes_mill(move)) closings |= Points::of(move.point);
        }
        ASSERT_EQ(in_mills(board.men(0)).bits, mills.bits);
        ASSERT_EQ(next_to(board.men(0)).bits, near.bits);
        ASSERT_EQ(closing_points(board, 0).bits, closings.bits);
    }
}

/// The best of what the table says after each move.
search::Value value_by_looking_ahead(const Board& board) {
    if (board.ending({}) != Ending::none) return -search::win;
    search::Value best = -search::win;
    for (const Move move : board.moves()) {
        Board next = board;
        next.play(move);
        const search::Value value = next.removal_due() ? search::win : -ending_value(next);
        best = std::max(best, value == 0 ? 0 : value - (value > 0 ? 1 : -1));
    }
    return best;
}

TEST(MorrisEndings, EachValueFollowsFromThoseAMoveLater) {
    Random random(2);
    for (const Variant variant : ending_variants) {
        std::array<int, 3> results{};
        for (int tried = 0; tried < 5000; ++tried) {
            const Board board = random_board(variant, 3, 3, random);
            const search::Value value = ending_value(board);
            ASSERT_EQ(value, value_by_looking_ahead(board));
            ++results[value == 0 ? 1 : (value > 0 ? 2 : 0)];
        }
        EXPECT_THAT(results, testing::Each(testing::Gt(0)));
    }
}

TEST(MorrisEndings, OnlyTheVariantDecidesWhatABlockMeans) {
    const auto men = [](const char* one, const char* two, const char* three) {
        return Points::of(*find_point(one), *find_point(two), *find_point(three));
    };
    const Points shut_in = men("a1", "d1", "g1");
    const Points around = men("a4", "d2", "g4");
    EXPECT_EQ(ending_value({ending_variants[1], shut_in, around}), -search::win);
    EXPECT_GT(ending_value({ending_variants[2], shut_in, around}), -search::win);
}

TEST(MorrisEndings, TheTopLevelGivesNothingAway) {
    Random random(3);
    int checked = 0;
    for (int game = 0; checked < 300; ++game) {
        History history(record_of("morris", game % 2 == 0 ? "" : "flying=false blocked=passes"));
        for (; !history.now().over(); play_randomly(history, 1, random)) {
            const Position position = history.now().observe(spectator).as<Position>();
            Board board = position.board();
            if (!is_three_against_three(board)) continue;
            const search::Value before = ending_value(board);
            Thinking thinking(highest_level, game, {.time = Duration(1)}, frozen_clock());
            board.play(best_move(position, thinking));
            const search::Value after = board.removal_due() ? search::win : -ending_value(board);
            ASSERT_EQ(after, before == 0 ? 0 : before + (before > 0 ? 1 : -1));
            ++checked;
        }
    }
}

}  // namespace
}  // namespace parlour::test

#include <gmock/gmock.h>

#include "games/morris/engine/search_board.h"
#include "support/bots.h"
#include "support/positions.h"

namespace parlour::test {
namespace {

using morris::Move;
using morris::Position;

/// Whether the seat has won, or is to move and can win before its turn ends.
bool wins_this_turn(const Position& position, Seat seat) {
    if (position.to_move().empty()) return position.outcome()->winners == SeatSet{seat};
    if (position.board().mover() != seat) return false;
    return std::ranges::any_of(position.board().moves(), [&](Move move) {
        return wins_this_turn(after(position, move), seat);
    });
}

/// Whether the seat can end its turn so that the other cannot win in the next.
bool survives(const Position& position, Seat seat) {
    if (position.to_move() != SeatSet{seat}) return !wins_this_turn(position, opponent(seat));
    return std::ranges::any_of(position.board().moves(),
                               [&](Move move) { return survives(after(position, move), seat); });
}

/// Visits each position of some random games under several rules.
void for_random_positions(int games,
                          const std::function<void(const History&, const Position&)>& visit) {
    constexpr std::array variants{"", "flying=false", "protect-mills=false",
                                  "flying=false blocked=passes protect-mills=false"};
    // From here, a seat can soon be blocked.
    const char* crowded =
        "d2 e3 a4 b2 g4 e4 a7 d6 c5 f6 e5 c4 c3 d5 d7 d3 f4 g7 a4-b4 d6-b6 d7-d6 g7-d7";
    Random random(1);
    for (int number = 0; number < games; ++number) {
        History game =
            played("morris", variants[number % variants.size()], number % 3 == 0 ? crowded : "");
        while (!game.now().over()) {
            visit(game, game.now().observe(spectator).as<Position>());
            const Seat seat = game.now().to_move().first();
            game.take({.seat = seat, .text = game.now().state().random_action(seat, random)});
        }
    }
}

TEST(MorrisBot, ItsBoardJudgesAsTheRulesDo) {
    int endings = 0;
    for_random_positions(20, [&](const History& /*game*/, const Position& position) {
        morris::SearchBoard board(position);
        ASSERT_TRUE(std::ranges::is_permutation(board.moves(), position.board().moves()));
        for (const Move move : board.moves()) {
            const auto undo = board.make(move);
            const auto outcome = after(position, move).outcome();
            ASSERT_EQ(board.result().has_value(), outcome.has_value());
            if (outcome) {
                ASSERT_EQ(board.result(), outcome->winners.empty() ? 0 : -search::win);
                ++endings;
            }
            board.unmake(move, undo);
        }
    });
    EXPECT_GT(endings, 20);
}

TEST(MorrisBot, FromLevelThreeItWinsOrBlocksEvenWhenToldToStop) {
    int wins = 0;
    int wins_by_blocking = 0;
    int blocks = 0;
    for_random_positions(100, [&](const History& game, const Position& position) {
        const morris::Board& board = position.board();
        const Seat seat = board.mover();
        const bool near_the_end = board.men_left(0) == 3 || board.men_left(1) == 3 ||
                                  (board.is_settled() && board.moves().size() < 5);
        const auto chosen = [&] {
            const int count = wins + blocks;
            return after(position, Position::parse(hurried_choice(game, 3 + count % 4, count)));
        };
        const auto is_safe = [&](Move move) { return survives(after(position, move), seat); };
        if (wins_this_turn(position, seat)) {
            ++wins;
            wins_by_blocking += board.men_left(opponent(seat)) > 3 ? 1 : 0;
            EXPECT_TRUE(wins_this_turn(chosen(), seat));
        } else if (near_the_end && !std::ranges::all_of(board.moves(), is_safe) &&
                   survives(position, seat)) {
            ++blocks;
            EXPECT_TRUE(survives(chosen(), seat));
        }
    });
    EXPECT_GT(wins, 50);
    EXPECT_GT(wins_by_blocking, 0);
    EXPECT_GT(blocks, 50);
}

TEST(MorrisBot, LevelOneSometimesOverlooksTwoInARowAndLevelThreeStopsIt) {
    const History game = played("morris", "", "a1 d6 d1");
    EXPECT_THAT(choices_of(game, 1, 30), testing::Contains("g1"));
    EXPECT_THAT(choices_of(game, 1, 30), testing::Contains(testing::Ne("g1")));
    EXPECT_THAT(choices_of(game, 3, 30), testing::ElementsAre("g1"));
}

TEST(MorrisBot, EveryLevelVariesItsOpening) {
    for (int level = lowest_level; level <= highest_level; ++level) {
        EXPECT_GT(choices_of(played("morris", "", ""), level, 4).size(), 1U) << level;
    }
}

}  // namespace
}  // namespace parlour::test

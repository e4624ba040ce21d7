#include <gmock/gmock.h>

#include "games/quixo/search_board.h"
#include "support/bots.h"
#include "support/positions.h"

namespace parlour::test {
namespace {

using quixo::Position;

bool has_won(const Position& position, Seat seat) {
    return position.outcome() && position.outcome()->winners.contains(seat);
}

bool mover_can_win(const Position& position) {
    const Seat seat = position.board().mover();
    return !position.outcome() &&
           std::ranges::any_of(position.legal_actions(seat), [&](const auto& action) {
               return has_won(after(position, action), seat);
           });
}

void for_random_positions(int games,
                          const std::function<void(const History&, const Position&)>& visit) {
    constexpr std::array variants{"size=3", "size=4", "size=5", "size=3 players=4",
                                  "size=4 players=4"};
    Random random(1);
    for (int number = 0; number < games; ++number) {
        History game = played("quixo", variants[number % variants.size()], "");
        while (!game.now().over()) {
            visit(game, game.now().observe(spectator).as<Position>());
            const Seat seat = game.now().to_move().first();
            game.take({.seat = seat, .text = game.now().state().random_action(seat, random)});
        }
    }
}

TEST(QuixoBot, ItsBoardListsTheLegalMovesAndSeesEveryWinInOne) {
    int wins = 0;
    for_random_positions(30, [&](const History& /*game*/, const Position& position) {
        const quixo::SearchBoard board(position.board());
        std::vector<Position::Action> actions;
        for (const auto move : board.moves()) actions.push_back(board.action_of(move));
        ASSERT_TRUE(
            std::ranges::is_permutation(actions, position.legal_actions(position.board().mover())));
        ASSERT_EQ(board.result().has_value(), mover_can_win(position));
        wins += board.result() ? 1 : 0;
    });
    EXPECT_GT(wins, 50);
}

TEST(QuixoBot, FromLevelThreeItWinsOrBlocksEvenWhenToldToStop) {
    int wins = 0;
    int blocks = 0;
    for_random_positions(10, [&](const History& game, const Position& position) {
        const Seat seat = position.board().mover();
        const auto is_safe = [&](const Position::Action& action) {
            const Position next = after(position, action);
            return !has_won(next, next.board().mover()) && !mover_can_win(next);
        };
        const int count = wins + blocks;
        const auto choice = Position::parse(hurried_choice(game, 3 + count % 4, count));
        const auto legal = position.legal_actions(seat);
        if (mover_can_win(position)) {
            ++wins;
            EXPECT_TRUE(has_won(after(position, choice), seat));
        } else if (!is_safe(legal.front()) && std::ranges::any_of(legal, is_safe)) {
            ++blocks;
            EXPECT_TRUE(is_safe(choice));
        }
    });
    EXPECT_GT(wins, 10);
    EXPECT_GT(blocks, 10);
}

TEST(QuixoBot, TheTopLevelWinsTheSmallestBoardInTheKnownSevenActions) {
    History game = played("quixo", "size=3", "");
    while (!game.now().over() && game.length() < 7) {
        game.take({.seat = game.now().to_move().first(), .text = best_of(game, highest_level)});
    }
    EXPECT_EQ(winners_of(game), SeatSet{0});
}

TEST(QuixoBot, LevelOneSometimesOverlooksAThreat) {
    const std::string moves = "e1-a1 e5-a5 e1-a1 e4-a4 e1-a1 e3-a3 e1-a1";
    std::set<bool> threat_stands;
    for (const std::string& choice : choices_of(played("quixo", "", moves), 1, 30)) {
        const History game = played("quixo", "", (moves + " ").append(choice));
        threat_stands.insert(mover_can_win(game.now().observe(0).as<Position>()));
    }
    EXPECT_THAT(threat_stands, testing::ElementsAre(false, true));
}

}  // namespace
}  // namespace parlour::test

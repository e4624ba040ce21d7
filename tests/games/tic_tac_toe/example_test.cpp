#include <algorithm>
#include <numeric>

#include <gmock/gmock.h>

#include "support/files.h"
#include "support/games.h"

namespace parlour::test {
namespace {

/// The games that the computer loses from `state` on, against every possible line of the other
/// seat.
int games_lost(const State& state, Seat computer, int level) {
    const Observation seen = state.observe(computer);
    if (seen.outcome) return seen.outcome->winners.contains(opponent(computer)) ? 1 : 0;
    const Seat seat = seen.to_move.first();
    std::vector<std::string> actions = state.legal_actions(seat).value();
    if (seat == computer) {
        Thinking thinking(level, 1, {}, frozen_clock());
        actions = {find_game("tic-tac-toe").model.bot(seen, thinking)};
    }
    int lost = 0;
    for (const std::string& action : actions) {
        const auto next = state.clone();
        next->apply(seat, action, std::nullopt);
        lost += games_lost(*next, computer, level);
    }
    return lost;
}

TEST(TicTacToe, HasTheKnownNumberOfCompleteGames) {
    const History start = played("tic-tac-toe", "", "");
    const State& state = start.now().state();
    // Each sequence whose game goes on is continued in as many ways as there are empty cells.
    std::vector<std::uint64_t> ended;
    for (int length = 5; length < 9; ++length) {
        ended.push_back(state.perft(length) - state.perft(length + 1) / (9 - length));
    }
    ended.push_back(state.perft(9));
    EXPECT_THAT(ended, testing::ElementsAre(1'440, 5'328, 47'952, 72'576, 127'872));
    EXPECT_EQ(std::reduce(ended.begin(), ended.end()), 255'168U);
}

TEST(TicTacToe, ALineWinsAndAFullBoardDraws) {
    EXPECT_EQ(winners_of(played("tic-tac-toe", "", "a1 c1 a2 b2 b1 a3")), SeatSet{1});
    EXPECT_EQ(winners_of(played("tic-tac-toe", "", "b2 a1 c1 a3 a2 c2 b1 b3 c3")), SeatSet{});
}

TEST(TicTacToe, TheTopLevelLosesToNoLineButTheLowestDoes) {
    const History start = played("tic-tac-toe", "", "");
    for (const Seat computer : {0, 1}) {
        EXPECT_EQ(games_lost(start.now().state(), computer, highest_level), 0);
        EXPECT_GT(games_lost(start.now().state(), computer, lowest_level), 0);
    }
}

TEST(TicTacToe, OpensByItsIdButIsNotListed) {
    EXPECT_TRUE(is_example(find_game("Tic-Tac-Toe").model));
    EXPECT_EQ(catalog().size(), 23U);
    for (const Game& game : catalog()) EXPECT_FALSE(is_example(game.model)) << game.model.id;
    EXPECT_THAT(
        error_of([] { std::ignore = find_game("chess"); }),
        testing::AllOf(testing::HasSubstr("gomoku"), testing::Not(testing::HasSubstr("tic-tac"))));
}

TEST(TicTacToe, TakesUnder200Lines) {
    std::ptrdiff_t lines = 0;
    for (const auto& entry :
         std::filesystem::recursive_directory_iterator(source_folder() / "src/games/tic_tac_toe")) {
        if (entry.is_regular_file()) lines += std::ranges::count(contents_of(entry.path()), '\n');
    }
    EXPECT_THAT(lines, testing::AllOf(testing::Gt(0), testing::Lt(200)));
}

}  // namespace
}  // namespace parlour::test

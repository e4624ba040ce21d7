#include <gmock/gmock.h>

#include "games/gomoku/search_board.h"
#include "support/bots.h"

namespace parlour::test {
namespace {

using gomoku::Position;
using testing::AnyOf;
using testing::Each;
using testing::ElementsAre;

Position position_of(const History& history) {
    return history.now().observe(spectator).as<Position>();
}

std::vector<Cell> winning_points(const Position& position, Seat seat) {
    std::vector<Cell> points = position.legal_actions(seat);
    std::erase_if(points, [&](Cell point) { return !position.win_at(seat, point); });
    return points;
}

/// Visits each position of some random games under all rules. The stones crowd round a corner, so
/// that long lines arise on large boards too, and cross joined edges.
void for_random_positions(const std::function<void(const History&)>& visit) {
    Random random(1);
    for (const int size : {5, 5, 6, 6, 7, 9, 30}) {
        for (const char* rules :
             {"five=exact", "five=or-more", "five=exact wrap=true", "five=or-more wrap=true"}) {
            const std::string settings = "size=" + std::to_string(size) + ' ' + rules;
            SCOPED_TRACE(settings);
            History game = played("gomoku", settings, "");
            std::vector<Cell> points = position_of(game).legal_actions(0);
            const int shift = position_of(game).edges() == Edges::joined ? 3 : 0;
            std::erase_if(points, [&](Cell point) {
                return (point.x + shift) % size > 7 || (point.y + shift) % size > 7;
            });
            random.shuffle(points);
            for (const Cell point : points) {
                if (game.now().over()) break;
                visit(game);
                game.take(
                    {.seat = game.now().to_move().first(), .text = gomoku::point_name(point)});
            }
        }
    }
}

TEST(GomokuBot, ItsBoardSeesTheSameWinsAsTheRules) {
    int wins = 0;
    for_random_positions([&](const History& game) {
        const Position position = position_of(game);
        const Threats threats = gomoku::SearchBoard(position).threats();
        for (const Seat seat : {0, 1}) {
            std::vector<Cell> seen;
            const Size size = position.board().size();
            for (const Cell point : size) {
                if (threats.wins_at(seat, size.index(point))) seen.push_back(point);
            }
            ASSERT_EQ(seen, winning_points(position, seat));
            ASSERT_EQ(threats.is_one_short(seat), !seen.empty());
            wins += static_cast<int>(seen.size());
        }
    });
    EXPECT_GT(wins, 100);
}

TEST(GomokuBot, ItsBoardSeesTheSameForksAsTheRules) {
    int forks = 0;
    for_random_positions([&](const History& game) {
        const Position position = position_of(game);
        const Seat seat = position.to_move().first();
        if (position.board().size().width > 7 || !winning_points(position, seat).empty()) return;
        const bool can_fork = std::ranges::any_of(position.legal_actions(seat), [&](Cell point) {
            Position after = position;
            after.play(seat, point);
            return winning_points(after, seat).size() > 1;
        });
        ASSERT_EQ(gomoku::SearchBoard(position).threats().can_fork(seat), can_fork);
        forks += can_fork ? 1 : 0;
    });
    EXPECT_GT(forks, 20);
}

TEST(GomokuBot, TakingAMoveBackRestoresItsBoard) {
    for_random_positions([](const History& game) {
        gomoku::SearchBoard board(position_of(game));
        const auto summary = [&] {
            return std::tuple(board.hash(), board.result(), board.evaluate(), board.moves());
        };
        const auto before = summary();
        for (const int move : board.moves()) board.unmake(move, board.make(move));
        ASSERT_TRUE(summary() == before);
    });
}

TEST(GomokuBot, FromLevelThreeItWinsOrBlocksEvenWhenToldToStop) {
    int tested = 0;
    for_random_positions([&](const History& game) {
        const Position position = position_of(game);
        const Seat seat = position.to_move().first();
        auto needed = winning_points(position, seat);
        if (needed.empty()) needed = winning_points(position, opponent(seat));
        if (needed.empty()) return;
        ++tested;
        const std::string choice = hurried_choice(game, 3 + tested % 4, tested);
        EXPECT_THAT(needed, testing::Contains(Position::parse(choice)));
    });
    EXPECT_GT(tested, 100);
}

TEST(GomokuBot, SixInARowIsNeitherAWinNorAThreatWhereItTakesExactlyFive) {
    // Black has xxx.xx in row A; White has four in row H, or else an open three in row K.
    const std::string gap = "a1 h1 a2 h2 a3 h3 a5 o1 a6 h4";
    const std::string harmless = "a1 k5 a2 k6 a3 k7 a5 o1 a6";
    for (int level = 3; level <= highest_level; ++level) {
        EXPECT_EQ(best_of(played("gomoku", "five=exact", gap), level), "h5");
        EXPECT_EQ(best_of(played("gomoku", "five=or-more", gap), level), "a4");
        EXPECT_THAT(best_of(played("gomoku", "five=exact", harmless), level), AnyOf("k4", "k8"));
        EXPECT_EQ(best_of(played("gomoku", "five=or-more", harmless), level), "a4");
    }
}

TEST(GomokuBot, LevelOneSometimesOverlooksAnOpenThreeAndLevelThreeNever) {
    const History game = played("gomoku", "size=15", "h7 g7 h8 f7 h9");
    const auto blocks = AnyOf("h5", "h6", "h10", "h11");
    EXPECT_THAT(choices_of(game, 1, 30), testing::Contains(blocks));
    EXPECT_THAT(choices_of(game, 1, 30), testing::Contains(testing::Not(blocks)));
    EXPECT_THAT(choices_of(game, 3, 30), Each(blocks));
}

TEST(GomokuBot, LevelOneStaysNearTheStonesAndTakesAWin) {
    for (const std::string& reply : choices_of(played("gomoku", "", "j10"), 1, 40)) {
        EXPECT_TRUE(within_radius(Position::parse(reply), Position::parse("j10"), 3)) << reply;
    }
    EXPECT_THAT(choices_of(played("gomoku", "", "a1 j1 a2 j2 a3 j3 a4 j4"), 1, 20),
                ElementsAre("a5"));
}

TEST(GomokuBot, EveryLevelVariesItsOpening) {
    for (int level = lowest_level; level <= highest_level; ++level) {
        EXPECT_GT(choices_of(played("gomoku", "size=11", ""), level, 4).size(), 1U) << level;
    }
}

}  // namespace
}  // namespace parlour::test

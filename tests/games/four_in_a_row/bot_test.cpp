#include <gmock/gmock.h>

#include "games/four_in_a_row/positions.h"
#include "games/four_in_a_row/search_board.h"
#include "search/best_line.h"
#include "support/bots.h"

namespace parlour::test {
namespace {

using four_in_a_row::Column;
using four_in_a_row::Position;
using four_in_a_row::SearchBoard;
using testing::AnyOf;
using testing::Contains;
using testing::Each;
using testing::ElementsAre;

std::vector<Column> winning_columns(const Position& position) {
    std::vector<Column> columns;
    if (position.outcome()) return columns;
    for (const Column column : position.legal_actions(0)) {
        if (!after(position, column).board().winning_line().empty()) columns.push_back(column);
    }
    return columns;
}

/// The columns that leave the other seat no win in one.
std::vector<Column> safe_columns(const Position& position) {
    std::vector<Column> columns;
    for (const Column column : position.legal_actions(0)) {
        if (winning_columns(after(position, column)).empty()) columns.push_back(column);
    }
    return columns;
}

/// Visits each position of some random games. The marks keep to the last few columns, so that
/// lines arise on wide boards too.
void for_random_positions(const std::function<void(const History&)>& visit) {
    Random random(1);
    for (const std::string size : {"width=4 height=4", "width=7 height=6", "width=5 height=30",
                                   "width=30 height=5", "width=8 height=7"}) {
        for (int round = 0; round < 6; ++round) {
            const std::string settings = size + (round % 2 == 0 ? "" : " vertical=false");
            SCOPED_TRACE(settings);
            History game = played("four-in-a-row", settings, "");
            while (!game.now().over()) {
                visit(game);
                const std::vector<std::string> legal = legal_of(game);
                const auto last_few = std::span(legal).last(std::min<std::size_t>(legal.size(), 7));
                game.take({.seat = game.now().to_move().first(), .text = random.pick(last_few)});
            }
        }
    }
}

TEST(FourInARowBot, ItsBoardSeesTheSameWinsAndLossesAsTheRules) {
    int losses = 0;
    for_random_positions([&](const History& game) {
        const Position position = position_of(game);
        std::optional<search::Value> expected;
        if (!winning_columns(position).empty()) {
            expected = search::win - 1;
        } else if (safe_columns(position).empty()) {
            expected = 2 - search::win;
            ++losses;
        }
        ASSERT_EQ(SearchBoard(position).result(), expected);
    });
    EXPECT_GT(losses, 5);
}

TEST(FourInARowBot, ItsBoardFollowsAMoveAndTakesItBack) {
    const auto summary = [](const SearchBoard& board) {
        return std::tuple(board.hash(), board.result(), board.evaluate(), board.moves());
    };
    for_random_positions([&](const History& game) {
        const Position position = position_of(game);
        SearchBoard board(position);
        const auto before = summary(board);
        const Column column = board.moves()[board.moves().size() - 1];
        const auto undo = board.make(column);
        if (const Position next = after(position, column); !next.outcome()) {
            ASSERT_TRUE(summary(board) == summary(SearchBoard(next)));
        } else {
            ASSERT_EQ(board.result(), next.outcome()->winners.empty() ? 0 : -search::win);
        }
        board.unmake(column, undo);
        ASSERT_TRUE(summary(board) == before);
    });
}

TEST(FourInARowBot, FromLevelThreeItWinsOrStaysSafeEvenWhenToldToStop) {
    int tested = 0;
    for_random_positions([&](const History& game) {
        const Position position = position_of(game);
        auto needed = winning_columns(position);
        if (needed.empty()) needed = safe_columns(position);
        if (needed.empty() || std::ssize(needed) == position.legal_actions(0).size()) return;
        ++tested;
        EXPECT_THAT(needed,
                    Contains(Position::parse(hurried_choice(game, 3 + tested % 4, tested))));
    });
    EXPECT_GT(tested, 100);
}

TEST(FourInARowBot, ThreeDownAColumnAreAThreatOnlyWithVertical) {
    const char* moves = "1 4 1 5 1";
    EXPECT_THAT(choices_of(played("four-in-a-row", "", moves), 4, 5), ElementsAre("1"));
    EXPECT_THAT(choices_of(played("four-in-a-row", "vertical=false", moves), 4, 5),
                Each(AnyOf("3", "6")));
}

TEST(FourInARowBot, LevelOneTakesAWinButSometimesMissesABlock) {
    EXPECT_THAT(choices_of(played("four-in-a-row", "", "1 4 1 4 1 4"), 1, 20), ElementsAre("1"));
    const auto replies = choices_of(played("four-in-a-row", "", "1 4 1 4 1"), 1, 40);
    EXPECT_THAT(replies, Contains("1"));
    EXPECT_GT(replies.size(), 1U);
}

TEST(FourInARowBot, ItsSearchFindsTheScoresOfPublicSolvers) {
    const std::vector<std::pair<const char*, int>> scores{
        {"6 5 2 4 1 3 5 7 5 6 4 6 4 5", 5},  {"1 3 4 5 5 4 7 3 2 7 7", 9},
        {"2 5 4 3 7 6 5 4 6 3 6", 11},       {"1 7 2 5 6 6 1 4 2 7", 13},
        {"6 2 2 6 4 3 6 4 4 5 1 6 7 2", -4}, {"4 2 5 7 4 1 2 2 5 2 2", -10}};
    for (const auto& [moves, score] : scores) {
        SearchBoard board(position_of(played("four-in-a-row", "", moves)));
        std::vector<search::Rated<Column>> candidates;
        for (const Column column : board.moves()) candidates.push_back({column, 0});
        Thinking thinking(highest_level, 1, {}, frozen_clock());
        const auto line = search::best_line(board, thinking, 16, candidates, {.sure = 0});
        EXPECT_EQ(line.value > 0, score > 0) << moves;
        // Forced moves are searched beyond the depth, so a longer way may be found first.
        EXPECT_TRUE(search::is_decided(line.value)) << moves;
        EXPECT_GE(search::win - std::abs(line.value), std::abs(score)) << moves;
    }
}

}  // namespace
}  // namespace parlour::test

#include "games/four_in_a_row/solver/solver.h"

#include <map>

#include <gmock/gmock.h>
#include <hwy/targets.h>

#include "games/assets.h"
#include "games/four_in_a_row/book.h"
#include "games/four_in_a_row/positions.h"
#include "games/four_in_a_row/search_board.h"
#include "support/bots.h"
#include "support/solving.h"

namespace parlour::test {
namespace {

using namespace four_in_a_row;
using testing::HasSubstr;

int solved_score(const History& game) {
    return solution_of(game).score;
}

/// Every move is tried, by the rules alone.
int true_score(const Position& position, std::map<std::vector<std::string>, int>& known) {
    const auto [place, is_new] = known.try_emplace(position.text_board().rows, -1);
    if (!is_new) return place->second;
    for (const Column column : position.legal_actions(0)) {
        const Position next = after(position, column);
        const int rest = next.outcome() ? 0 : true_score(next, known);
        const bool wins = !next.board().winning_line().empty();
        const int score = wins ? 1 : -rest - std::clamp(rest, -1, 1);
        if (appeal_of(score) > appeal_of(place->second)) place->second = score;
    }
    return place->second;
}

/// A random game that is still open with so many cells left.
History late_game(const std::string& settings, int empties, Random& random) {
    const Position start = position_of(game_after("", settings));
    Position position = start;
    std::string moves;
    for (int left = start.board().size().area(); left > empties; --left) {
        auto columns = position.legal_actions(0);
        random.shuffle(columns);
        const auto* open = std::ranges::find_if(columns, [&](Column column) {
            const Position next = after(position, column);
            return !next.outcome() && !SearchBoard(next).result();
        });
        if (open == columns.end()) return late_game(settings, empties, random);
        moves += Position::notation(*open) + ' ';
        position = after(position, *open);
    }
    return game_after(moves, settings);
}

TEST(FourInARowSolver, ItAgreesWithTryingEveryMove) {
    Random random(1);
    // The last two need more than 64 bits.
    for (const std::string size : {"width=4 height=4", "width=5 height=5", "width=7 height=6",
                                   "width=8 height=7", "width=4 height=16", "width=13 height=4"}) {
        for (int round = 0; round < 6; ++round) {
            const std::string settings = size + (round % 2 == 0 ? "" : " vertical=false");
            const History game = late_game(settings, 7 + round / 2, random);
            SCOPED_TRACE(settings + testing::PrintToString(rows_of(game)));
            std::map<std::vector<std::string>, int> known;
            const Solution solution = solution_of(game);
            EXPECT_EQ(solution.score, true_score(position_of(game), known));
            EXPECT_EQ(actions_left_with(game, solution.action, solved_score), solution.score);
        }
    }
}

TEST(FourInARowSolver, ItSeesEndsThatNeedNoSearch) {
    EXPECT_EQ(solved_score(game_after("1 2 1 2 1 2")), 1);
    EXPECT_EQ(solved_score(game_after("3 3 4 4 5")), -2);
    EXPECT_EQ(solved_score(game_after("3 3 4 4")), 3);
    const char* nearly_full = "1 2 1 2 2 1 2 1 3 4 3 4 4 3 4";
    EXPECT_EQ(solved_score(game_after(nearly_full, "width=4 height=4")), 0);
}

TEST(FourInARowSolver, ItFindsTheScoresOfPublicSolversWithEveryInstructionSet) {
    const std::vector<std::pair<const char*, int>> scores{{"2 4 4 4 7 2 3 3 1 1 2 7 4 4 3", 25},
                                                          {"3 3 5 4 4 5 2 3 3 4 4 7 7 6 3 4", 0},
                                                          {"5 2 3 6 7 3 5 3 4 5 5 3 1 2 3 7", -24},
                                                          {"1 7 2 5 6 6 1 4 2 7", 13}};
    for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
        hwy::SetSupportedTargetsForTest(target);
        for (const auto& [moves, score] : scores) {
            EXPECT_EQ(solved_score(game_after(moves)), score) << hwy::TargetName(target);
        }
    }
    hwy::SetSupportedTargetsForTest(0);
}

TEST(FourInARowSolver, ItFindsTheKnownResultsOfSmallRacks) {
    EXPECT_EQ(solved_score(game_after("", "width=4 height=4")), 0);
    EXPECT_EQ(solved_score(game_after("", "width=5 height=5")), 0);
    EXPECT_EQ(solved_score(game_after("", "width=6 height=4")), -24);
}

TEST(FourInARowSolver, ThreadsAndATinyTableChangeNoScore) {
    const History game = game_after("3 3 3 3 3 5 3 4 6 6 4 5 7");
    for (const std::size_t memory : {std::size_t{1} << 14, Budget{}.memory}) {
        const Solution solution = solution_of(game, 3, memory);
        EXPECT_EQ(solution.score, 27);
        EXPECT_EQ(actions_left_with(game, solution.action, solved_score), 27);
    }
    EXPECT_TRUE(solver_stops(game));
}

TEST(FourInARowSolver, ItRefusesALargeRackUnlessTheEndIsNear) {
    const auto refusal = [](const char* settings) {
        return error_of([&] { solved_score(game_after("", settings)); });
    };
    EXPECT_THAT(refusal("width=11 height=11"), HasSubstr("11 × 11 is too large"));
    EXPECT_THAT(refusal("width=8 height=7"), HasSubstr("56 empty cells are too many"));
    EXPECT_EQ(solved_score(game_after("4 4 5 5", "width=10 height=10")), 3);
}

TEST(FourInARowSolver, LevelSixPlaysItsMoves) {
    const History game = game_after("2 4 4 4 7 2 3 3 1 1 2 7 4 4 3");
    EXPECT_EQ(actions_left_with(game, best_of(game, highest_level), solved_score), 25);
}

std::optional<BookEntry> in_book(const Position& position) {
    return look_up(find_asset(book_path), position);
}

TEST(FourInARowBook, AnEntryServesItsMirrorImageAndNothingElse) {
    std::string book;
    write_in(book, position_of(game_after("2 3")), {5, -1, true});
    write_in(book, position_of(game_after("")), {3, 1, false});
    EXPECT_TRUE(is_book(book));
    EXPECT_FALSE(is_book(book + book));
    EXPECT_EQ(look_up(book, position_of(game_after("2 3"))), (BookEntry{5, -1, true}));
    EXPECT_EQ(look_up(book, position_of(game_after("6 5"))), (BookEntry{1, -1, true}));
    EXPECT_EQ(look_up(book, position_of(game_after(""))), (BookEntry{3, 1, false}));
    EXPECT_EQ(look_up(book, position_of(game_after("3 2"))), std::nullopt);
    EXPECT_EQ(look_up(book, position_of(game_after("", "vertical=false"))), std::nullopt);
}

TEST(FourInARowBook, ItHasTheKnownResultsOfTheFirstMoves) {
    EXPECT_TRUE(is_book(find_asset(book_path)));
    EXPECT_EQ(hurried_choice(game_after(""), highest_level, 1), "4");
    const std::array results{1, 1, 0, -1, 0, 1, 1};
    for (Column column = 0; column < std::ssize(results); ++column) {
        EXPECT_EQ(in_book(after(position_of(game_after("")), column))->result, results[column]);
    }
}

/// Follows the book against random replies, and returns the last position that it holds.
Position end_of_a_line(Position position, Random& random) {
    for (BookEntry entry = in_book(position).value(); entry.is_followed;) {
        const Position moved = after(position, entry.column);
        if (moved.outcome()) break;
        const Position next = after(moved, random.pick(moved.legal_actions(0)));
        if (next.outcome()) break;
        EXPECT_GE(in_book(next).value().result, entry.result);
        position = next;
        entry = in_book(next).value();
    }
    return position;
}

TEST(FourInARowBook, ItsLinesKeepTheResultUntilTheSolverCanTakeOver) {
    Random random(1);
    const Position start = position_of(game_after(""));
    for (int line = 0; line < 200; ++line) {
        const Position last =
            end_of_a_line(line % 2 == 0 ? start : after(start, random.below(7)), random);
        if (line >= 10) continue;
        search::ProofTable table(Budget{}.memory);
        Thinking thinking(highest_level, 1, {}, frozen_clock());
        EXPECT_EQ(prove(last, {.exact = false}, table, thinking).result(), in_book(last)->result);
        EXPECT_LT(thinking.nodes(), 1'000'000U);
    }
}

}  // namespace
}  // namespace parlour::test

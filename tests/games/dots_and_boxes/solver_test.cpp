#include "games/dots_and_boxes/engine/solver.h"

#include <gmock/gmock.h>

#include "support/every_game.h"
#include "support/solving.h"

namespace parlour::dots_and_boxes {
namespace {

using namespace test;

Position position_of(const History& game) {
    return game.now().observe(spectator).as<Position>();
}

/// The mover's final margin after each of the lines left, from trying every order of them.
std::vector<int> true_margins(const Position& position) {
    const std::vector<Line> lines = position.legal_actions(0);
    // For each line, and each box beside it, the box's open sides as a set of those lines.
    std::vector<std::vector<unsigned>> boxes(lines.size());
    for (std::size_t line = 0; line < lines.size(); ++line) {
        for (const Cell box : lines[line].beside()) {
            if (!position.spots().contains(box)) continue;
            unsigned& sides = boxes[line].emplace_back();
            for (std::size_t side = 0; side < lines.size(); ++side) {
                if (std::ranges::count(lines[side].beside(), box) > 0) sides |= 1U << side;
            }
        }
    }
    std::vector<int> best(std::size_t{1} << lines.size());
    const auto margin = [&](unsigned open, std::size_t line) {
        const auto closes = [&](unsigned sides) { return (sides & open) == 1U << line; };
        const int won = static_cast<int>(std::ranges::count_if(boxes[line], closes));
        return won > 0 ? won + best[open ^ 1U << line] : -best[open ^ 1U << line];
    };
    for (unsigned open = 1; open < best.size(); ++open) {
        best[open] = -most_lines;
        for (unsigned rest = open; rest != 0; rest &= rest - 1) {
            best[open] = std::max(best[open], margin(open, std::countr_zero(rest)));
        }
    }
    const Seat seat = position.to_move().first();
    std::vector<int> margins(lines.size());
    for (std::size_t line = 0; line < lines.size(); ++line) {
        margins[line] = position.boxes_of(seat) - position.boxes_of(opponent(seat)) +
                        margin(static_cast<unsigned>(best.size() - 1), line);
    }
    return margins;
}

/// Careful play leaves chains, and careless play leaves many boxes to take.
History late_game(int dots, int lines_left, int carelessness, Random& random) {
    History game = played("dots-and-boxes", "size=" + std::to_string(dots), "");
    while (position_of(game).lines_left() > lines_left) {
        const std::string line = random.percent(carelessness) ? random.pick(legal_of(game))
                                                              : best_of(game, 2, random.next());
        game.take({.seat = game.now().to_move().first(), .text = line});
    }
    return game;
}

TEST(DotsAndBoxesSolver, ItAndLevelSixAgreeWithTryingEveryLine) {
    Random random(1);
    for (int round = 0; round < 60; ++round) {
        const History game = late_game(4 + round % 3, 1 + round / 5, round % 5 * 25, random);
        SCOPED_TRACE(testing::PrintToString(rows_of(game)));
        const std::vector<int> margins = true_margins(position_of(game));
        const std::vector<std::string> lines = legal_of(game);
        const auto margin_of = [&](const std::string& line) {
            return margins.at(std::ranges::find(lines, line) - lines.begin());
        };
        const Solution solution = solution_of(game, 1 + round % 2);
        EXPECT_EQ(solution.score, std::ranges::max(margins));
        EXPECT_EQ(margin_of(solution.action), solution.score);
        EXPECT_EQ(margin_of(best_of(game, highest_level)), solution.score);
    }
}

TEST(DotsAndBoxesSolver, ItFindsTheKnownMarginsOfSmallSheets) {
    EXPECT_EQ(solution_of(played("dots-and-boxes", "size=3", "")).score, 2);
    const Solution nine_boxes = solution_of(played("dots-and-boxes", "size=4", ""), 2);
    EXPECT_EQ(nine_boxes.score, -3);
    EXPECT_EQ(nine_boxes.result, Solution::Result::loss);
    EXPECT_TRUE(solver_stops(played("dots-and-boxes", "size=4", "")));
}

TEST(DotsAndBoxesSolver, ItCountsAChainAsOneLine) {
    History game = played("dots-and-boxes", "size=9", "");
    EXPECT_THAT(error_of([&] { (void)solution_of(game); }),
                testing::HasSubstr("144 lines are too many"));
    // Every line across leaves eight chains of eight. The taker keeps control, and gives up two
    // boxes of each but the last.
    for (const Line line : position_of(game).legal_actions(0)) {
        if (line.from.y == line.to.y) game = after_playing(game, Position::notation(line));
    }
    EXPECT_EQ(solution_of(game).score, 2 * 7 - (64 - 2 * 7));
}

}  // namespace
}  // namespace parlour::dots_and_boxes

#include <map>

#include <gmock/gmock.h>

#include "games/dots_and_boxes/engine/endgame.h"
#include "games/dots_and_boxes/engine/search_board.h"
#include "search/best_line.h"
#include "support/bots.h"

namespace parlour::dots_and_boxes {
namespace {

using namespace test;
using testing::AnyOf;
using testing::Each;
using testing::ElementsAre;

/// The position with just these lines still open; the others are drawn in reading order.
Position with_open(int dots, const std::set<std::string>& open) {
    Position position(record_of("dots-and-boxes", "size=" + std::to_string(dots)).start);
    for (const Line line : position.legal_actions(0)) {
        if (open.contains(Position::notation(line))) continue;
        // Boxes go to each seat in turn, so that the game hangs on what is left.
        position.play(position.boxes_of(0) > position.boxes_of(1) ? 1 : 0, line);
    }
    return position;
}

std::set<std::string> choices(const Position& position, int level) {
    std::set<std::string> chosen;
    const Observation seen{.viewer = position.to_move().first(),
                           .sight = std::make_shared<SightOf<Position>>(position)};
    for (Seed seed = 0; seed < 6; ++seed) {
        Thinking thinking(level, seed, {.time = Duration(200)}, creeping_clock());
        chosen.insert(find_game("dots-and-boxes").model.bot(seen, thinking));
    }
    return chosen;
}

Web web_of(const Position& position) {
    return {position, position.legal_actions(0)};
}

std::set<std::string> operator+(std::set<std::string> lines, const std::set<std::string>& more) {
    lines.insert(more.begin(), more.end());
    return lines;
}

// Pieces of a sheet of 6 dots.
const std::set<std::string> top_five{"a1-a2", "b1-b2", "c1-c2", "d1-d2", "e1-e2", "f1-f2"};
const std::set<std::string> bottom_five{"a5-a6", "b5-b6", "c5-c6", "d5-d6", "e5-e6", "f5-f6"};
const std::set<std::string> loop_of_four{"b2-b3", "b3-b4", "a3-b3", "b3-c3"};
const std::set<std::string> two_at_the_right{"f2-f3", "e3-f3", "f3-f4"};
const std::set<std::string> last_two_of_a_chain{"e1-e2", "f1-f2"};

/// Every line is tried, by the rules alone.
int true_margin(const Position& position, std::map<std::vector<Cell>, int>& known) {
    if (position.lines_left() == 0) return 0;
    const Seat seat = position.to_move().first();
    const std::vector<Line> lines = position.legal_actions(seat);
    std::vector<Cell> key;
    key.reserve(lines.size());
    for (const Line line : lines) key.push_back(line.spot());
    if (const auto found = known.find(key); found != known.end()) return found->second;
    int best = -most_lines;
    for (const Line line : lines) {
        Position next = position;
        next.play(seat, line);
        const int won = next.boxes_of(seat) - position.boxes_of(seat);
        best = std::max(best, won > 0 ? won + true_margin(next, known) : -true_margin(next, known));
    }
    return known[key] = best;
}

int searched_value(const Position& position) {
    Thinking thinking(highest_level, 1, {}, frozen_clock());
    SearchBoard board(web_of(position), 0, thinking);
    std::vector<search::Rated<SearchBoard::Move>> candidates;
    for (const auto move : board.moves()) candidates.push_back({move, 0});
    const int turns = position.lines_left();
    return search::best_line(board, thinking, 14, candidates, {.most = turns}).value;
}

TEST(DotsAndBoxesBot, ItsBoardFindsTheKnownMarginsOfSmallSheets) {
    const auto value_of = [](const char* size) {
        return searched_value(Position(record_of("dots-and-boxes", size).start));
    };
    EXPECT_EQ(value_of("size=2"), SearchBoard::value_of_margin(-1));
    EXPECT_EQ(value_of("size=3"), SearchBoard::value_of_margin(2));
}

TEST(DotsAndBoxesBot, ItsBoardAgreesWithTryingEveryLine) {
    Random random(3);
    int compared = 0;
    for (int game = 0; game < 60; ++game) {
        Position position(record_of("dots-and-boxes", game % 2 == 0 ? "size=4" : "size=5").start);
        while (position.lines_left() > 9 ||
               (position.lines_left() > 0 && !web_of(position).runs().empty())) {
            const auto runs = web_of(position).runs();
            const auto lines = position.legal_actions(0);
            position.play(position.to_move().first(),
                          runs.empty() ? random.pick(lines) : lines[runs.front().first]);
        }
        if (position.lines_left() == 0) continue;
        ++compared;
        std::map<std::vector<Cell>, int> known;
        EXPECT_EQ(searched_value(position),
                  SearchBoard::value_of_margin(true_margin(position, known)))
            << testing::PrintToString(position.text_board().rows);
    }
    EXPECT_GT(compared, 40);
}

TEST(DotsAndBoxesBot, ItKnowsWhatControlIsWorth) {
    const auto margin = [](const std::set<std::string>& open) {
        Web web = web_of(with_open(6, open));
        return play_out_chains(web);
    };
    EXPECT_EQ(margin(top_five), -5);
    EXPECT_EQ(margin(top_five + bottom_five), -6);
    EXPECT_EQ(margin(top_five + loop_of_four), -1);
    EXPECT_EQ(margin(top_five + bottom_five + two_at_the_right), 4);
}

TEST(DotsAndBoxesBot, FromLevelThreeItGivesAwayTheShortestChainAndOpensTwoInTheMiddle) {
    for (int level = 3; level <= highest_level; ++level) {
        EXPECT_THAT(choices(with_open(6, top_five + bottom_five + two_at_the_right), level),
                    ElementsAre("e3-f3"));
    }
}

TEST(DotsAndBoxesBot, UpperLevelsDoubleDealJustWhenItPays) {
    EXPECT_THAT(choices(with_open(6, last_two_of_a_chain + bottom_five), 3), ElementsAre("e1-e2"));
    for (int level = 4; level <= highest_level; ++level) {
        EXPECT_THAT(choices(with_open(6, last_two_of_a_chain + bottom_five), level),
                    ElementsAre("f1-f2"));
        EXPECT_THAT(choices(with_open(6, last_two_of_a_chain), level), ElementsAre("e1-e2"));
        EXPECT_THAT(
            choices(with_open(6, last_two_of_a_chain + bottom_five + two_at_the_right), level),
            ElementsAre("e1-e2"));
    }
}

TEST(DotsAndBoxesBot, UpperLevelsLeaveFourOfALoopForEnoughInReturn) {
    const std::set<std::string> opened{"b2-b3", "a3-b3", "b3-c3"};
    for (int level = 4; level <= highest_level; ++level) {
        EXPECT_THAT(choices(with_open(6, opened + top_five + bottom_five), level),
                    ElementsAre("b2-b3"));
        EXPECT_THAT(choices(with_open(6, opened + two_at_the_right), level),
                    Each(AnyOf("a3-b3", "b3-c3")));
    }
}

TEST(DotsAndBoxesBot, EveryLevelVariesItsOpening) {
    for (int level = lowest_level; level <= highest_level; ++level) {
        EXPECT_GT(choices_of(played("dots-and-boxes", "", ""), level, 6).size(), 2U);
    }
}

}  // namespace
}  // namespace parlour::dots_and_boxes

#include <gmock/gmock.h>

#include "positions.h"
#include "support/bots.h"
#include "table/play_out.h"

namespace parlour::test {
namespace {

using gomoku::Position;
using testing::AnyOf;
using testing::Each;
using testing::ElementsAre;

TEST(GomokuBot, FromLevelThreeItWinsOrBlocksEvenWhenToldToStop) {
    int tested = 0;
    for_gomoku_positions([&](const History& game) {
        const Position position = gomoku_position(game);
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

TEST(GomokuBot, EveryLevelPlaysSmallBoardsToTheEndUnderAllRules) {
    int level = 0;
    for (const char* size : {"size=5 ", "size=6 ", "size=8 "}) {
        for (const char* rules : {"five=exact", "five=exact wrap=true", "five=or-more wrap=true"}) {
            Record record = record_of("gomoku", std::string(size) + rules);
            for (Player& player : record.players) {
                player = Player::computer(level++ % highest_level + 1);
            }
            const History end(
                play_out(record, {.clock = creeping_clock(), .budget = {.time = Duration(5)}}));
            EXPECT_TRUE(end.now().over()) << size << rules;
        }
    }
}

TEST(GomokuBot, TheTopLevelBeatsLevelThreeWithWhiteUnderAllRules) {
    for (const char* rules : {"size=15 five=or-more", "size=19 five=exact", "size=12 wrap=true"}) {
        Record record = record_of("gomoku", rules);
        record.players = {Player::computer(3), Player::computer(highest_level)};
        const History end(
            play_out(record, {.clock = creeping_clock(), .budget = {.time = Duration(60)}}));
        EXPECT_EQ(winners_of(end), SeatSet{1}) << rules;
    }
}

}  // namespace
}  // namespace parlour::test

#include <gmock/gmock.h>

#include "games/filler/search_board.h"
#include "support/bots.h"

namespace parlour::test {
namespace {

using namespace filler;
using testing::ElementsAre;

void expect_alike(const SearchBoard& board, const Position& position) {
    const auto moves = board.moves();
    EXPECT_THAT(std::vector(moves.begin(), moves.end()),
                testing::UnorderedElementsAreArray(position.legal_actions(0)));
    for (Seat seat = 0; seat < position.board().seat_count(); ++seat) {
        EXPECT_EQ(board.cells_of(seat), position.board().cells_of(seat));
    }
    EXPECT_EQ(board.result().has_value(), position.to_move().empty());
}

TEST(FillerBot, ItsBoardFollowsTheRulesAndTakesMovesBack) {
    Random random(1);
    for (Seed seed = 0; seed < 12; ++seed) {
        const std::string players = seed % 2 == 0 ? "players=2" : "players=4";
        Position position(record_of("filler", "width=9 height=7 rounds=1 " + players, seed).start);
        SearchBoard board(position);
        while (!position.to_move().empty()) {
            const Hue hue = random.pick(board.moves());
            const auto before = std::pair(board.hash(), board.evaluate());
            board.unmake(hue, board.make(hue));
            EXPECT_EQ(std::pair(board.hash(), board.evaluate()), before);
            board.make(hue);
            position.play(position.to_move().first(), hue);
            expect_alike(board, position);
        }
    }
}

TEST(FillerBot, LevelThreeTakesTheMostCells) {
    const History history = played("filler", "map=data:12222/32444/35444/55446", "");
    EXPECT_THAT(choices_of(history, 3, 5), ElementsAre("2"));
}

TEST(FillerBot, BetweenNearEqualsLevelThreeDeniesTheOpponentsBestColour) {
    // Colour 2 takes four cells and colour 3 only three, but the opponent would take seven with 3.
    const History history = played("filler", "map=data:12222/34545/35433/34333/45336", "");
    EXPECT_THAT(choices_of(history, 3, 5), ElementsAre("3"));
}

TEST(FillerBot, TheTopLevelsTakeTheWayToTerritoryBeforeABiggerBite) {
    // The column of 3s cuts the opponent off from the large patch of 4s.
    const History history =
        played("filler",
               "rounds=1 map=data:13333333/22444435/22444435/22444435/22444435/22444435/"
               "22444435/22444435/22444435/22444435/22444436",
               "");
    EXPECT_THAT(choices_of(history, 3, 3), ElementsAre("2"));
    for (const int level : {5, 6}) EXPECT_THAT(choices_of(history, level, 3), ElementsAre("3"));
}

TEST(FillerBot, ItKnowsWhenItIsAhead) {
    const std::string map = "map=data:12222/33334/33334/55556 rounds=1";
    const auto outlook = [&](const char* moves) {
        const History history = played("filler", map, moves);
        Thinking thinking(2, 1, {}, frozen_clock());
        history.record().game->bot(history.now().observe(history.now().to_move().first()),
                                   thinking);
        return thinking.outlook().value();
    };
    EXPECT_LT(outlook("3"), -0.3);
    EXPECT_GT(outlook("3 5"), 0.3);
}

}  // namespace
}  // namespace parlour::test

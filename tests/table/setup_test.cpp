#include "table/setup.h"

#include "table/commentary.h"
#include "table/sitting.h"

namespace parlour::test {
namespace {

template <Starter Custom>
GameModel gomoku_started_by() {
    GameModel game = find_game("gomoku").model;
    game.starter = [](const Options&) { return Custom; };
    return game;
}

TEST(Seating, ALotIsFairAndFollowsTheSeed) {
    const GameModel game = gomoku_started_by<Starter::lot>();
    int person_first = 0;
    for (Seed seed = 0; seed < 200; ++seed) {
        const Players players = begin_game(usual_setup(game), seed, frozen_clock()).players;
        ASSERT_EQ(players, begin_game(usual_setup(game), seed, frozen_clock()).players);
        ASSERT_EQ(people(players).size(), 1);
        person_first += players[0].is_person() ? 1 : 0;
    }
    EXPECT_NEAR(person_first, 100, 25);
}

TEST(Seating, ALotIsAnnounced) {
    const GameModel game = gomoku_started_by<Starter::lot>();
    EXPECT_EQ(english(lot_text(new_game_of(game))), "By lot, you start");
    EXPECT_TRUE(lot_text(record_of("gomoku")).empty());
}

TEST(Seating, TheProgramCanHaveMovedAlready) {
    const GameModel game = gomoku_started_by<Starter::program>();
    const History history(begin_game(usual_setup(game), 1, frozen_clock()));
    EXPECT_EQ(history.depth(), 1);
    EXPECT_EQ(history.now().to_move(), people(history.record().players));
}

TEST(Seating, TheStartsSettingSwapsOnlyAPersonAndAComputer) {
    auto setup = usual_setup(find_game("gomoku").model);
    EXPECT_EQ(people(setup.with_starter(true).players), SeatSet{1});
    EXPECT_EQ(people(setup.with_starter(true).with_starter(false).players), SeatSet{0});
    setup.players = {{.name = "Ada"}, {.name = "Bo"}};
    EXPECT_EQ(setup.with_starter(true).players, setup.players);
}

}  // namespace
}  // namespace parlour::test

#include "table/sitting.h"

namespace parlour::test {
namespace {

using Draws = Sitting;
using Kind = TableEvent::Kind;

GameModel gomoku_that_feels(double outlook) {
    return gomoku_with([outlook](const Observation&, Thinking& thinking) {
        thinking.report_outlook(outlook);
        return "b1";
    });
}

TEST_F(Draws, TwoPeopleAgree) {
    sit(record_of("gomoku"), "human human");
    ASSERT_EQ(table->offer_draw(0), allowed);
    EXPECT_EQ(table->asked_about_draw(), SeatSet{1});
    EXPECT_EQ(reason(table->answer_draw(0, true)), "no draw is on offer");
    ASSERT_EQ(table->answer_draw(1, true), allowed);
    EXPECT_EQ(outcome(), (Outcome{{}, say("by agreement")}));
}

TEST_F(Draws, ARefusalOrAMoveEndsTheOffer) {
    sit(record_of("gomoku"), "human human");
    ASSERT_EQ(table->offer_draw(0), allowed);
    ASSERT_EQ(table->answer_draw(1, false), allowed);
    EXPECT_EQ(events.back().kind, Kind::draw_declined);
    EXPECT_EQ(reason(table->answer_draw(1, true)), "no draw is on offer");

    ASSERT_EQ(table->offer_draw(0), allowed);
    play("a1");
    EXPECT_EQ(reason(table->answer_draw(1, true)), "no draw is on offer");
}

TEST_F(Draws, TheComputerAcceptsOnlyIfItStandsWorse) {
    for (const double outlook : {0.8, 0.0, -0.8}) {
        const GameModel game = gomoku_that_feels(outlook);
        sit(new_game_of(game), "human 3");
        play("a1");
        worker.run_all();
        ASSERT_EQ(table->offer_draw(0), allowed);
        EXPECT_EQ(table->over(), outlook < 0) << outlook;
        table.reset();
    }
}

TEST_F(Draws, WhoeverHasResignedHasNoMoreSay) {
    sit(record_of("tanks", "opponents=3"), "human human human random");
    ASSERT_EQ(table->resign(0), allowed);
    ASSERT_FALSE(table->over());
    EXPECT_EQ(reason(table->resign(0)), "seat 1 has left the game");
    EXPECT_EQ(reason(table->offer_draw(0)), "seat 1 has left the game");
    ASSERT_EQ(table->offer_draw(1), allowed);
    EXPECT_EQ(table->asked_about_draw(), SeatSet{2});

    table->undo();
    EXPECT_EQ(table->offer_draw(0), allowed);
}

TEST_F(Draws, NorHasAComputerThatForfeited) {
    sit(record_of("tanks", "opponents=2"), "human random 3");
    ASSERT_EQ(table->offer_draw(0), allowed);
    ASSERT_EQ(events.back().kind, Kind::draw_declined);
    table->forfeit(2, verbatim("it is stuck"));
    ASSERT_EQ(table->offer_draw(0), allowed);
    EXPECT_TRUE(table->over());
}

TEST_F(Draws, ASoloGameHasNone) {
    sit(record_of("minesweeper"), "human");
    EXPECT_EQ(reason(table->offer_draw(0)), "this game cannot be drawn by agreement");
}

}  // namespace
}  // namespace parlour::test

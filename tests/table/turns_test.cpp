#include "games/minesweeper/laid.h"
#include "table/commentary.h"
#include "table/sitting.h"

namespace parlour::test {
namespace {

using Turns = Sitting;
using Kind = TableEvent::Kind;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::SizeIs;

TEST_F(Turns, ARefusedActionChangesNothingAndSendsNoEvent) {
    sit(record_of("gomoku"), "human human");
    play("j10");
    events.clear();
    EXPECT_THAT(reason(table->submit(1, "j10")), HasSubstr("j10"));
    EXPECT_EQ(reason(table->submit(0, "a1")), "it is not your turn");
    EXPECT_EQ(reason(table->submit(2, "a1")), "no person plays seat 3");
    EXPECT_THAT(moves(), ElementsAre("j10"));
    EXPECT_THAT(events, IsEmpty());
}

TEST_F(Turns, NobodyCanMoveForTheComputer) {
    sit(record_of("gomoku"), "human 1");
    play("j10");
    EXPECT_EQ(reason(table->submit(0, "a1")), "it is not your turn");
    EXPECT_EQ(reason(table->submit(1, "a1")), "no person plays seat 2");
    worker.run_all();
    EXPECT_THAT(moves(), SizeIs(2));
}

TEST_F(Turns, TheEndOfARunIsNoLoss) {
    const auto status_on_giving_up = [this](const char* game) {
        sit(record_of(game), "human");
        EXPECT_FALSE(table->resign(0).has_value());
        return english(status_text(table->observe(0), table->players(), table->game()));
    };
    EXPECT_EQ(status_on_giving_up("snake"), "Game over: given up");
    EXPECT_EQ(status_on_giving_up("minesweeper"), "You lose: given up");
}

TEST_F(Turns, NoMoveIsTakenAfterTheEnd) {
    sit(record_of("gomoku"), "human human");
    play("a1 b1 a2 b2 a3 b3 a4 b4 a5");
    EXPECT_EQ(english(status_text(table->observe(0), table->players(), table->game())),
              "Player 1 wins: five in a row");
    EXPECT_EQ(reason(table->submit(1, "b5")), "the game is over");
    EXPECT_EQ(reason(table->resign(0)), "the game is over");
}

TEST_F(Turns, PauseRefusesActionsAndDropsTheComputersAnswer) {
    sit(record_of("gomoku"), "human 1");
    play("j10");
    table->pause();
    worker.run_all();
    EXPECT_THAT(moves(), ElementsAre("j10"));
    EXPECT_EQ(reason(table->resign(0)), "the game is paused");
    EXPECT_FALSE(table->can_undo());
    table->resume();
    worker.run_all();
    EXPECT_THAT(moves(), SizeIs(2));
}

TEST_F(Turns, UndoGoesBackToThePersonsLastDecision) {
    sit(record_of("gomoku"), "1 human");
    worker.run_all();
    EXPECT_FALSE(table->can_undo());
    play("a1");
    worker.run_all();
    const auto three = moves();
    table->undo();
    EXPECT_THAT(moves(), ElementsAre(three[0]));
    EXPECT_FALSE(worker.run_one());
    table->redo();
    EXPECT_EQ(moves(), three);
    EXPECT_FALSE(table->can_redo());
}

TEST_F(Turns, PlayingOnAfterUndoKeepsTheOldLine) {
    sit(record_of("gomoku"), "human human");
    play("a1 b1");
    table->undo();
    play("c1");
    EXPECT_THAT(moves(), ElementsAre("a1", "c1"));
    EXPECT_THAT(table->record().tree.children(1), SizeIs(2));
    EXPECT_FALSE(table->can_redo());
}

TEST_F(Turns, AnAnswerThatComesAfterUndoIsDropped) {
    bool told_to_stop = false;
    const GameModel game = gomoku_with([&](const Observation&, Thinking& thinking) {
        table->undo();
        told_to_stop = !thinking.spend();
        return "b1";
    });
    sit(new_game_of(game), "human 6");
    play("a1");
    worker.run_all();
    EXPECT_TRUE(told_to_stop);
    EXPECT_THAT(moves(), IsEmpty());
}

TEST_F(Turns, AnAnswerMayOutliveItsTable) {
    const GameModel game = gomoku_with([&](const Observation&, Thinking&) {
        sit(record_of("gomoku"), "human human");
        return "b1";
    });
    sit(new_game_of(game), "human 6");
    play("a1");
    worker.run_all();
    EXPECT_THAT(moves(), IsEmpty());
}

TEST_F(Turns, AComputerThatMovesIllegallyPausesTheGame) {
    const GameModel game = gomoku_with([](const Observation&, Thinking&) { return "a1"; });
    sit(new_game_of(game), "human 1");
    play("a1");
    worker.run_all();
    EXPECT_TRUE(table->paused());
    EXPECT_EQ(events.back().kind, Kind::stuck);
    EXPECT_THAT(moves(), ElementsAre("a1"));
}

TEST_F(Turns, AComputerMayResign) {
    const GameModel game = gomoku_with([](const Observation&, Thinking& thinking) {
        thinking.concede();
        return "b1";
    });
    sit(new_game_of(game), "human 1");
    play("a1");
    worker.run_all();
    EXPECT_THAT(moves(), ElementsAre("a1", "resigns"));
    EXPECT_EQ(outcome().winners, SeatSet{0});
}

TEST_F(Turns, TheMoveListHidesASecretUntilAllAreIn) {
    const std::string program = "fire,fire,back,left,right";
    sit(record_of("robot-pigs"), "human human");
    play(program);
    EXPECT_THAT(moves(), ElementsAre("sealed"));
    play(program);
    EXPECT_THAT(moves(), ElementsAre(program, program));
}

TEST_F(Turns, ComputersAloneDrawAtTheCap) {
    GameModel game = find_game("gomoku").model;
    game.length_cap = 6;
    sit(new_game_of(game), "random random");
    worker.run_all();
    EXPECT_THAT(moves(), SizeIs(6));
    EXPECT_EQ(outcome().winners, SeatSet{});
}

class Merits : public Sitting {
protected:
    /// Uncovering a1 wins, and b1 loses.
    static Record nearly_cleared() { return laid({5, 5}, "b1 a2 b2", "e5").record(); }
};

TEST_F(Merits, AGameMayBeRankedUntilItIsHelped) {
    sit(nearly_cleared(), "6");
    EXPECT_FALSE(table->may_be_ranked());
    sit(nearly_cleared(), "human");
    EXPECT_TRUE(table->may_be_ranked());
    table->mark_helped();
    EXPECT_FALSE(table->may_be_ranked());
}

TEST_F(Merits, AnUnaidedWinIsRanked) {
    sit(nearly_cleared(), "human");
    play("a1");
    EXPECT_TRUE(table->merit());
}

TEST_F(Merits, ALossOnTheSecondClickIsNot) {
    sit(nearly_cleared(), "human");
    play("b1");
    ASSERT_TRUE(table->over());
    EXPECT_FALSE(table->merit());
}

TEST_F(Merits, NorIsAWinAfterUndo) {
    sit(nearly_cleared(), "human");
    play("b1");
    table->undo();
    play("a1");
    EXPECT_EQ(outcome().winners, SeatSet{0});
    EXPECT_FALSE(table->merit());
}

TEST_F(Merits, NorTheComputersWin) {
    sit(nearly_cleared(), "6");
    worker.run_all();
    EXPECT_EQ(outcome().winners, SeatSet{0});
    EXPECT_FALSE(table->merit());
}

TEST_F(Merits, NorAWinOnARestartedBoard) {
    const Record first = record_of("minesweeper", "width=5 height=5 mines=16");
    sit(first, "human");
    play("c3");
    ASSERT_TRUE(table->merit());
    sit(restarted(first), "human");
    play("c3");
    EXPECT_FALSE(table->merit());
}

}  // namespace
}  // namespace parlour::test

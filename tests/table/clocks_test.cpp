#include "table/sitting.h"
#include "table/time_plan.h"

namespace parlour::test {
namespace {

using namespace std::chrono_literals;
using Clocks = Sitting;
using testing::ElementsAre;
using testing::HasSubstr;

TEST_F(Clocks, PlayFiveSecondsAndPauseSixty) {
    sit(record_of("gomoku"), "human human");
    now += 5s;
    table->pause();
    now += 60s;
    EXPECT_EQ(table->thinking_time(0), 5s);
    table->resume();
    EXPECT_EQ(table->elapsed(), 5s);
}

TEST_F(Clocks, EachSeatIsChargedTheSpansBeforeItsActions) {
    sit(record_of("gomoku"), "human human");
    for (const auto& [time, action] : {std::pair(2s, "a1"), {3s, "b1"}, {4s, "a2"}}) {
        now += time;
        play(action);
    }
    now += 1s;
    EXPECT_EQ(table->thinking_time(0), 6s);
    EXPECT_EQ(table->thinking_time(1), 4s);
}

TEST_F(Clocks, ARecordKeepsAThoughtInProgress) {
    sit(record_of("gomoku"), "human human", "1m");
    now += 7s;
    const Record record = table->record();
    now += 1h;
    sit(record, "");
    EXPECT_EQ(table->thinking_time(0), 7s);
    EXPECT_EQ(table->time_left(0)->main, 53s);
}

TEST_F(Clocks, MinesweepersStartsAtTheFirstUncoveringAndStopsAtTheEnd) {
    sit(record_of("minesweeper", "mines=30"), "human");
    now += 9s;
    play("e5");
    now += 2s;
    ASSERT_EQ(table->resign(0), allowed);
    now += 9s;
    EXPECT_EQ(table->elapsed(), 2s);
}

TEST_F(Clocks, RealTimeRunsSixtyTicksASecondAndLosesAStall) {
    sit(record_of("bomber", "size=30 enemies=1"), "human");
    for (int frame = 0; frame < 125; ++frame) {
        now += 8ms;
        table->catch_up();
    }
    EXPECT_EQ(table->elapsed(), 1s);
    now += 1min;
    table->catch_up();
    EXPECT_EQ(table->elapsed(), duration_of_ticks(60 + TickPacer::most_ticks_at_once));
    EXPECT_EQ(table->record().tree.size(), 2) << "a run of ticks is one step";
}

TEST_F(Clocks, SuddenDeathLosesTheGame) {
    sit(record_of("gomoku"), "human human", "10s");
    now += 9999ms;
    table->catch_up();
    ASSERT_FALSE(table->over());
    now += 1ms;
    table->catch_up();
    EXPECT_EQ(outcome(), (Outcome{{1}, say("time ran out")}));
}

TEST_F(Clocks, AMoveThatComesTooLateIsNotPlayed) {
    sit(record_of("gomoku"), "human human", "10s");
    now += 11s;
    EXPECT_EQ(reason(table->submit(0, "a1")), "your time has run out");
    EXPECT_THAT(moves(), ElementsAre("runs out of time"));
}

TEST_F(Clocks, AnIncrementComesAfterEachMoveAndUndoTakesItBack) {
    sit(record_of("gomoku"), "human human", "10s+3s");
    now += 4s;
    play("a1");
    EXPECT_EQ(table->time_left(0)->main, 9s);
    EXPECT_EQ(table->time_left(1)->main, 10s);
    table->undo();
    EXPECT_EQ(table->time_left(0)->main, 10s);
}

TEST_F(Clocks, AByoYomiPeriodIsLostOnlyWhenOneMoveTakesAllOfIt) {
    sit(record_of("gomoku"), "human human", "10s+2x30s");
    now += 39s;
    EXPECT_EQ(countdown_text(*table->time_left(0)), "0:01 ×2");
    play("a1 b1");
    EXPECT_EQ(countdown_text(*table->time_left(0)), "0:30 ×2");
    now += 45s;
    play("a2 b2");
    EXPECT_EQ(countdown_text(*table->time_left(0)), "0:30 ×1");
    now += 30s;
    table->catch_up();
    EXPECT_EQ(outcome().winners, SeatSet{1});
}

TEST_F(Clocks, AComputerThatUsesItsWholeBudgetNeverRunsOut) {
    int next = 0;
    const GameModel game = gomoku_with([&](const Observation&, Thinking& thinking) {
        now += thinking.budget().time + 2ms;
        // Rows in pairs of columns, which fills 18 rows of the board with no five.
        const int row = next / 16;
        const int column = next % 16 / 4 * 4 + next % 2 * 2 + next % 4 / 2;
        ++next;
        return letters(row) + std::to_string((column + 2 * row) % 16 + 1);
    });
    GameModel capped = game;
    capped.length_cap = 18 * 16;
    for (const char* limit : {"5s", "2s+100ms", "1s+1x200ms"}) {
        next = 0;
        sit(new_game_of(capped), "6 6", limit);
        worker.run_all();
        EXPECT_EQ(next, capped.length_cap) << limit;
        EXPECT_EQ(outcome().winners, SeatSet{}) << limit;
    }
}

TEST(TimePlan, ComputersShareTheWaitBetweenAPersonsTurns) {
    Record record = record_of("morris");
    seat_players(record, {Player::computer(6), Player{}});
    History history(record);
    for (const Step& step : {Step{.text = "a1"},
                             {.seat = 1, .text = "b2"},
                             {.text = "d1"},
                             {.seat = 1, .text = "d2", .thought = 1min}}) {
        history.take(step);
    }
    const Duration mill = time_for_move(history, 0, 1h, usual_longest_wait);
    history.take({.text = "g1", .thought = mill});
    const Duration removal = time_for_move(history, 0, 1h, usual_longest_wait);
    EXPECT_GE(mill, 1s);
    EXPECT_LE(mill + removal, usual_longest_wait);
}

TEST(TimeLimits, ReadAsTheyAreWritten) {
    for (const char* text : {"5m", "90s", "5m+3s", "10m+5x30s", "0s+1x10s", "24h"}) {
        EXPECT_EQ(time_limit_text(parse_time_limit(text)), text);
    }
    EXPECT_EQ(parse_time_limit(" 10M + 5 X 30S "), parse_time_limit("600s+5x30s"));
    for (const char* bad :
         {"", "5", "0s", "25h", "-5m", "5m+", "5m+0x3s", "5m+100x3s", "1m+1s+1s"}) {
        EXPECT_THAT(error_of([&] { std::ignore = parse_time_limit(bad); }),
                    HasSubstr("a time limit is like 5m"))
            << bad;
    }
}

}  // namespace
}  // namespace parlour::test

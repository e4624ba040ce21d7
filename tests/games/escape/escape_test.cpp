#include <gmock/gmock.h>

#include "games/escape/dealer.h"
#include "support/arcade.h"
#include "support/positions.h"
#include "table/move_text.h"

namespace parlour::test {
namespace {

using escape::Chase;

/// The player is on e1, and the chasers on a8 and h8.
History among(const char* two_mines, std::string_view moves) {
    return then(dealt("escape", "size=8 mines=2", two_mines), moves);
}

Chase chase_of(const History& history) {
    return history.now().observe(0).as<Chase>();
}

TEST(Escape, AChaserStepsVerticallyOnlyWhenThatDistanceIsTheGreater) {
    const auto chaser_after = [](const char* moves) {
        return cell_name(chase_of(among("a1 h1", moves)).chasers[0].cell);
    };
    EXPECT_EQ(chaser_after("tick*29"), "a8");
    EXPECT_EQ(chaser_after("tick*90"), "a5");
    EXPECT_EQ(chaser_after("tick*120"), "b5");
    EXPECT_EQ(reason_of(among("a1 h1", "tick*600")), "caught by a chaser");
}

TEST(Escape, AMineDestroysWhoeverStepsOnItAndIsGone) {
    const History one_down = among("a6 h1", "tick*60");
    EXPECT_EQ(chase_of(one_down).chasers_left(), 1);
    EXPECT_EQ(rows_of(one_down)[5], ".......C");
    EXPECT_EQ(winners_of(among("a6 h5", "tick*90")), SeatSet{0});
    EXPECT_EQ(reason_of(among("e3 h1", walk({"down", "down"}))), "stepped on a mine");
}

TEST(Escape, OneMineDestroysBothChasersIfTheyEnterItTogether) {
    History history = dealt("escape", "size=9 mines=2", "e2 a1");
    play_moves(history, "tick*600");
    EXPECT_EQ(winners_of(history), SeatSet{0});
    EXPECT_EQ(cell_of(history, '*'), "a1");
}

TEST(Escape, ThePlayerCannotSwapCellsWithAChaser) {
    Chase chase{CellSet({8, 8})};
    chase.chasers[0].cell = {4, 1};
    chase.ticks = Chase::stride_ticks - 1;
    chase.player.steer(Direction::down);
    chase.tick();
    EXPECT_EQ(chase.fate, Fate::caught);
}

TEST(EscapeDealer, MinesLieApartAndTheBoardIsWonByMovingButNotByStandingStill) {
    for (int size = 8; size <= 40; ++size) {
        for (const std::string mines : {"", " mines=2"}) {
            const Record record = record_of("escape", "size=" + std::to_string(size) + mines, size);
            SCOPED_TRACE(record.start.deal);
            History idle(record);
            const Chase start = chase_of(idle);
            std::vector<Cell> pieces = start.mines.cells();
            pieces.insert(pieces.end(),
                          {start.player.cell(), start.chasers[0].cell, start.chasers[1].cell});
            for (const Cell piece : pieces) {
                for (const Cell step : neighbour_offsets)
                    ASSERT_FALSE(start.mines.contains(piece + step));
            }
            expect_fair_win(record, escape::find_win(start));
            play_moves(idle, "tick*3000");
            EXPECT_EQ(winners_of(idle), SeatSet{});
        }
    }
}

TEST(EscapeAutopilot, TheTopLevelWinsEveryBoardAndTheLowestDoesNot) {
    EXPECT_EQ(autopilot_wins("escape", highest_level, 20), 20);
    EXPECT_LT(autopilot_wins("escape", lowest_level, 20), 20);
}

}  // namespace
}  // namespace parlour::test

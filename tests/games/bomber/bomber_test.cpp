#include <algorithm>
#include <cmath>
#include <set>

#include <gmock/gmock.h>

#include "games/bomber/dealer.h"
#include "games/common/board/square_board.h"
#include "games/common/walking/walls.h"
#include "support/arcade.h"
#include "table/move_text.h"

namespace parlour::test {
namespace {

using bomber::Sight;
using testing::ElementsAre;
using testing::HasSubstr;

/// `deal` is square, and its wanderers are the enemies.
History on_board(const std::string& deal, std::string_view moves = "") {
    const auto enemies = std::ranges::count_if(
        deal, [](char mark) { return std::string_view("^>v<").find(mark) != std::string::npos; });
    History history = dealt(
        "bomber", "size=" + std::to_string(deal.find('/')) + " enemies=" + std::to_string(enemies),
        deal);
    play_moves(history, moves);
    return history;
}

Sight sight_of(const History& history) {
    return history.now().observe(0).as<Sight>();
}

std::string player_of(const History& history) {
    return cell_name(sight_of(history).player.cell());
}

/// The enemy is far from the player for the first few seconds.
const std::string quiet =
    ">......./......../......../......../......../......../#......./@....... 1";

TEST(BomberOptions, EnemiesDefaultToAThirdOfTheSizeAndAreAtLeastOne) {
    const OptionSchema& schema = find_game("bomber").model.options;
    EXPECT_EQ(schema.resolve().text(), "size=10 enemies=3");
    EXPECT_EQ(schema.resolve(parse_settings("size=5")).integer("enemies"), 2);
    EXPECT_EQ(schema.resolve(parse_settings("size=30")).integer("enemies"), 10);
    for (const char* wrong : {"size=4", "size=31", "enemies=0", "size=5 enemies=7"}) {
        EXPECT_NE(error_of([&] { std::ignore = schema.resolve(parse_settings(wrong)); }), "");
    }
}

TEST(BomberRules, ItsActionsAreTheTickFourStepsAndTheBomb) {
    const History history = on_board(quiet);
    EXPECT_THAT(legal_of(history), ElementsAre("tick", "up", "down", "left", "right", "bomb"));
    EXPECT_EQ(refusal_of(history, "stop"),
              "this game's actions are tick, up, down, left, right, bomb");
}

TEST(BomberRules, TheTextBoardShowsWallsPlayerEnemiesAndBomb) {
    EXPECT_THAT(rows_of(on_board(">..../...../..#../...../@.... 1", "bomb right tick")),
                ElementsAre("E....", ".....", "..#..", ".....", "*@..."));
}

TEST(BomberWalker, ADirectionIsOneStepAtTheNextTick) {
    EXPECT_EQ(player_of(on_board(quiet, "right")), "a8");
    EXPECT_EQ(player_of(on_board(quiet, "right tick")), "b8");
    EXPECT_EQ(player_of(on_board(quiet, "right tick*60")), "b8");
}

TEST(BomberWalker, AnEarlyStepWaitsAndTheLatestReplacesIt) {
    EXPECT_EQ(player_of(on_board(quiet, "right tick right tick*7")), "b8");
    EXPECT_EQ(player_of(on_board(quiet, "right tick right tick*8")), "c8");
    EXPECT_EQ(player_of(on_board(quiet, "right tick right tick up tick*40")), "b7");
}

TEST(BomberWalker, AStepIntoAWallOrOffTheBoardIsIgnored) {
    EXPECT_TRUE(sight_of(on_board(quiet, "up tick left tick right tick")) ==
                sight_of(on_board(quiet, "tick*2 right tick")));
}

TEST(BomberEnemies, TheyWalkStraightOnAndTurnAtRandomWhereTheyCannot) {
    std::set<std::string> turns;
    for (int paths = 0; paths < 30; ++paths) {
        const std::string deal = "...../>..#./...../...../@.... " + std::to_string(paths);
        const auto enemy_after = [&](const char* moves) {
            return sight_of(on_board(deal, moves)).enemies[0].body;
        };
        EXPECT_EQ(cell_name(enemy_after("tick*14").cell), "a2");
        EXPECT_EQ(cell_name(enemy_after("tick*15").cell), "b2");
        EXPECT_EQ(enemy_after("tick*59"), (Wanderer{{2, 1}, Direction::right}));
        turns.insert(cell_name(enemy_after("tick*75").cell));
    }
    EXPECT_THAT(turns, ElementsAre("b2", "c1", "c3"));
}

TEST(BomberEnemies, APathDoesNotDependOnThePlayerOrOnOtherEnemies) {
    for (int paths = 0; paths < 10; ++paths) {
        const std::string deal =
            "v.......v/........./........./........./........./........./###....../........./"
            "@........ " +
            std::to_string(paths);
        const Sight idle = sight_of(on_board(deal, "tick*300"));
        const Sight busy = sight_of(
            on_board(deal, "bomb" + walk({"right", "right", "right", "right"}) + "tick*268"));
        ASSERT_EQ(busy.enemies_left(), 1);
        EXPECT_EQ(busy.enemies[1], idle.enemies[1]);
    }
}

TEST(BomberEnemies, SharingACellOrSwappingCellsIsDeath) {
    const std::string deal = "...../...../...../...../@<... 1";
    EXPECT_EQ(reason_of(on_board(deal, "tick*14")), "");
    EXPECT_EQ(reason_of(on_board(deal, "tick*15")), "caught by an enemy");
    EXPECT_EQ(reason_of(on_board(deal, "right tick")), "caught by an enemy");
    EXPECT_EQ(winners_of(on_board(deal, "tick*14 right tick")), SeatSet{});
    EXPECT_EQ(reason_of(on_board(deal, "tick*14 up tick")), "");
    EXPECT_EQ(on_board(deal, "tick*100").now().tick_count(), 15);
}

TEST(BomberBomb, OneBurnsAtATimeForTwoAndAHalfSeconds) {
    const std::string flight =
        "bomb" + walk({"right", "right"}) + "bomb" + walk({"right", "right"});
    EXPECT_EQ(rows_of(on_board(quiet, flight + "tick*118")).back(), "*...@...");
    EXPECT_EQ(rows_of(on_board(quiet, flight + "tick*119")).back(), "....@...");
    EXPECT_EQ(rows_of(on_board(quiet, flight + "tick*119 bomb right tick")).back(), "....*@..");
}

TEST(BomberBomb, ItKillsThePlayerExactlyWithinRadiusThree) {
    const auto after = [](std::initializer_list<const char*> ways) {
        return reason_of(on_board(quiet, "bomb" + walk(ways) + " tick*160"));
    };
    EXPECT_EQ(after({}), "caught in the blast");
    EXPECT_EQ(after({"right", "right", "right"}), "caught in the blast");
    EXPECT_EQ(after({"right", "right", "up", "up"}), "caught in the blast");
    EXPECT_EQ(after({"right", "right", "right", "up"}), "");
}

/// At the blast the enemy has come down to a6, behind the walls.
const std::string behind_walls =
    "v......../........./........./........./........./........./###....../........./@........ 1";

TEST(BomberBomb, ItDestroysEnemiesThroughWallsWhichStay) {
    const History end =
        on_board(behind_walls, "bomb" + walk({"right", "right", "right", "right"}) + "tick*200");
    EXPECT_EQ(winners_of(end), SeatSet{0});
    EXPECT_EQ(reason_of(end), "every enemy is destroyed");
    EXPECT_EQ(cell_name(sight_of(end).enemies[0].body.cell), "a6");
    EXPECT_EQ(rows_of(end)[6], "###......");
    EXPECT_TRUE(end.record().game->ranking->judge(end.now().observe(0), {}));
}

TEST(BomberBomb, AnEnemyJustOutOfRangeSurvives) {
    const History end =
        on_board(behind_walls, walk({"right"}) + "bomb" +
                                   walk({"right", "right", "right", "right"}) + "tick*119");
    ASSERT_TRUE(sight_of(end).last_blast);
    EXPECT_EQ(sight_of(end).enemies_left(), 1);
}

TEST(BomberBomb, DyingWithTheLastEnemyIsALoss) {
    const History end = on_board(behind_walls, "bomb tick*200");
    EXPECT_EQ(sight_of(end).enemies_left(), 0);
    EXPECT_EQ(winners_of(end), SeatSet{});
    EXPECT_FALSE(end.record().game->ranking->judge(end.now().observe(0), {}));
}

void expect_winnable(const Record& record) {
    const Options& options = record.start.options;
    expect_fair_win(record, bomber::find_win(read_layout(record.start.deal, square_board(options),
                                                         options.integer("enemies"))));
}

TEST(BomberDealer, EveryBoardIsWalledStartsSafeAndCanBeWonAtFourStepsASecond) {
    for (int size = 5; size <= 30; ++size) {
        for (Seed seed = 1; seed <= 4; ++seed) {
            const Record record = record_of("bomber", "size=" + std::to_string(size), seed);
            SCOPED_TRACE(record.start.deal);
            const Sight sight = sight_of(History(record));
            EXPECT_EQ(sight.player.cell(), (Cell{0, size - 1}));
            EXPECT_EQ(std::ranges::count(record.start.deal, '#'), size * size / 5);
            EXPECT_TRUE(is_connected(sight.floor, sight.player.cell()));
            for (const auto& enemy : sight.enemies) {
                EXPECT_FALSE(within_radius(enemy.body.cell, sight.player.cell(), 3));
            }
            expect_winnable(record);
        }
    }
}

TEST(BomberDealer, CrowdedBoardsCanBeWonToo) {
    for (const char* settings : {"size=5 enemies=6", "size=10 enemies=25", "size=20 enemies=100"}) {
        for (Seed seed = 1; seed <= 5; ++seed) expect_winnable(record_of("bomber", settings, seed));
    }
}

TEST(BomberDealer, ItFindsNoWinWhereThereIsNone) {
    const auto layout = read_layout("#####/#####/#####/#####/@...< 1", {5, 5}, 1);
    EXPECT_FALSE(bomber::find_win(layout));
}

TEST(BomberDealer, ItRefusesACountThatItCannotPlace) {
    Random random(1);
    EXPECT_THAT(error_of([&] { std::ignore = bomber::deal_board({5, 5}, 15, random); }),
                HasSubstr("with 15 enemies"));
}

TEST(BomberDealer, ADamagedBoardIsRefusedWithItsFault) {
    const auto fault_of = [](const char* deal) {
        return error_of([&] { std::ignore = dealt("bomber", "size=5 enemies=1", deal); });
    };
    EXPECT_EQ(fault_of(">..../...../...../...../@.... 1"), "");
    EXPECT_THAT(fault_of(">..../...../...../...../@...."), HasSubstr("number"));
    EXPECT_THAT(fault_of(">..../...../...../@.... 1"), HasSubstr("size"));
    EXPECT_THAT(fault_of("//// 1"), HasSubstr("size"));
    EXPECT_THAT(fault_of(">..../...../...../...../.@... 1"), HasSubstr("out of place"));
    EXPECT_THAT(fault_of(">..../..?../...../...../@.... 1"), HasSubstr("unknown sign"));
    EXPECT_THAT(fault_of(">..>./...../...../...../@.... 1"), HasSubstr("number of foes"));
    EXPECT_THAT(fault_of(">..#./....#/...../...../@.... 1"), HasSubstr("walled off"));
    EXPECT_THAT(fault_of("<..../...../...../...../@.... 1"), HasSubstr("faces a wall"));
}

TEST(BomberAutopilot, TheTopLevelWinsMostBoardsAndMoreThanTheLowest) {
    const int wins = autopilot_wins("bomber", highest_level, 12);
    EXPECT_GE(wins, 11);
    EXPECT_LT(autopilot_wins("bomber", lowest_level, 12), wins);
}

/// Holds the right arrow from the start for so many ticks, as the window would.
History hold_right(int ticks) {
    History history = on_board(quiet, "right");
    for (int tick = 0; tick < ticks; ++tick) {
        play_moves(history, "tick");
        for (const auto& key : find_game("bomber").view.draw(history.now().observe(0), {}).keys) {
            if (key.key == scene::Key::right && key.repeats_now) {
                play_moves(history, key.intent.text);
            }
        }
    }
    play_moves(history, "tick*20");
    return history;
}

TEST(BomberView, ATapIsOneStepAndAHeldKeyWalksAtTheGamesRate) {
    EXPECT_EQ(player_of(hold_right(10)), "b8");
    EXPECT_EQ(player_of(hold_right(11)), "c8");
    EXPECT_EQ(player_of(hold_right(11 + 3 * Walker::step_ticks)), "f8");
}

TEST(BomberView, AnEnemyIsDrawnOnTheCellWhereItCountsAndNeverJumps) {
    History history = on_board(quiet);
    scene::Point last{0.5, 0.5};
    for (int tick = 0; tick < 300; ++tick) {
        play_moves(history, "tick");
        const Cell cell = sight_of(history).enemies[0].body.cell;
        const auto items = find_game("bomber").view.draw(history.now().observe(0), {}).items;
        const auto enemy = std::ranges::find_if(items, [](const scene::Item& item) {
            const auto* sprite = std::get_if<scene::Sprite>(&item.look);
            return sprite != nullptr && sprite->art == "bomber/art/enemy.svg";
        });
        ASSERT_NE(enemy, items.end());
        const scene::Point drawn = enemy->box.centre();
        EXPECT_NEAR(drawn.x, cell.x + 0.5, 0.51);
        EXPECT_NEAR(drawn.y, cell.y + 0.5, 0.56);
        EXPECT_LT(std::hypot(drawn.x - last.x, drawn.y - last.y), 0.05);
        last = drawn;
    }
}

}  // namespace
}  // namespace parlour::test

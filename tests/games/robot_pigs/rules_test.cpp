#include "games/robot_pigs/rules.h"

#include <map>

#include <gmock/gmock.h>

#include "games/robot_pigs/evaluation.h"
#include "search/matrix_game.h"
#include "support/games.h"

namespace parlour::robot_pigs {
namespace {

using namespace test;
using enum Instruction;
using testing::DoubleNear;
using testing::ElementsAre;
using testing::HasSubstr;

History duel(int size, std::string_view moves) {
    return played("robot-pigs", "size=" + std::to_string(size), moves);
}

Position position_of(const History& game) {
    return game.now().observe(spectator).as<Position>();
}

PerPig<Pig> stepped(Pig first, Instruction its, Pig second, Instruction theirs) {
    Battle battle{{8, 8}, {first, second}};
    battle.step({its, theirs});
    return battle.pigs;
}

constexpr Pig far_away{{7, 7}};

TEST(RobotPigs, ThePigsStartToTheirOwnRightOfTheCentreLine) {
    const auto pigs = position_of(played("robot-pigs", "", "")).battle().pigs;
    EXPECT_EQ(pigs[0], (Pig{*parse_cell("e8"), Direction::up}));
    EXPECT_EQ(pigs[1], (Pig{*parse_cell("d1"), Direction::down}));
    EXPECT_THAT(rows_of(duel(4, "")), ElementsAre(".o..", "....", "....", "..x."));
}

TEST(RobotPigs, TheSizeIsEvenFromFourToSixteen) {
    EXPECT_EQ(rows_of(duel(16, "")).size(), 16U);
    for (const int size : {2, 5, 18}) {
        EXPECT_THAT(error_of([size] { duel(size, ""); }), HasSubstr("size"));
    }
}

TEST(RobotPigs, StepsAreRelativeToTheFacingAndTurnsStayOnTheSpot) {
    const auto after = [](Instruction instruction) {
        return stepped({{3, 3}, Direction::right}, instruction, far_away, punch)[0];
    };
    EXPECT_EQ(after(forward), (Pig{{4, 3}, Direction::right}));
    EXPECT_EQ(after(back), (Pig{{2, 3}, Direction::right}));
    EXPECT_EQ(after(left), (Pig{{3, 2}, Direction::right}));
    EXPECT_EQ(after(right), (Pig{{3, 4}, Direction::right}));
    EXPECT_EQ(after(turn_left), (Pig{{3, 3}, Direction::up}));
    EXPECT_EQ(after(turn_right), (Pig{{3, 3}, Direction::down}));
}

TEST(RobotPigs, AStepOffTheBoardIsSkipped) {
    EXPECT_THAT(stepped({{0, 0}}, forward, far_away, right), ElementsAre(Pig{{0, 0}}, far_away));
    EXPECT_THAT(stepped({{0, 0}}, left, far_away, back), ElementsAre(Pig{{0, 0}}, far_away));
}

TEST(RobotPigs, APigCannotEnterTheCellThatTheOtherIsLeaving) {
    const Pig behind{{3, 4}};
    const Pig ahead{{3, 3}};
    EXPECT_THAT(stepped(behind, forward, ahead, forward), ElementsAre(behind, Pig{{3, 2}}));
    EXPECT_THAT(stepped(ahead, forward, behind, forward), ElementsAre(Pig{{3, 2}}, behind));
    EXPECT_THAT(stepped(behind, forward, ahead, back), ElementsAre(behind, ahead));
}

TEST(RobotPigs, PigsThatAimForOneCellBothStay) {
    EXPECT_THAT(stepped({{3, 4}}, forward, {{2, 3}}, right), ElementsAre(Pig{{3, 4}}, Pig{{2, 3}}));
}

TEST(RobotPigs, FireHitsAlongTheFacingAndPunchOnTheNeighbours) {
    const Pig pig{{5, 3}, Direction::left};
    for (const Cell cell : Size{8, 8}) {
        if (cell == pig.cell) continue;
        EXPECT_EQ(stepped(pig, fire, {cell}, turn_left)[1].damage, cell.y == 3 && cell.x < 5);
        EXPECT_EQ(stepped({cell}, turn_left, pig, punch)[0].damage,
                  cell.x >= 4 && cell.x <= 6 && cell.y >= 2 && cell.y <= 4);
    }
}

TEST(RobotPigs, MovesComeBeforeAttacks) {
    EXPECT_EQ(stepped({{3, 7}}, fire, {{3, 0}}, left)[1].damage, 0);
    EXPECT_EQ(stepped({{3, 7}}, fire, {{4, 0}}, left)[1].damage, 1);
}

TEST(RobotPigs, NothingRunsUntilBothProgramsAreIn) {
    const History game = duel(4, "2:forward,forward,fire,fire,fire");
    EXPECT_EQ(game.now().to_move(), SeatSet{0});
    EXPECT_EQ(position_of(game), position_of(duel(4, "")));
    EXPECT_EQ(game.now().state().legal_actions(0), std::nullopt);
}

TEST(RobotPigs, TheThirdHitStopsTheBattleAtOnce) {
    const History game = duel(4, "fire,fire,fire,forward,forward left,punch,fire,fire,fire");
    EXPECT_EQ(winners_of(game), SeatSet{0});
    EXPECT_THAT(game.now().observe(spectator).scores, ElementsAre(3, 1));
    EXPECT_THAT(rows_of(game), ElementsAre("..o.", "....", "....", "..x."));
    EXPECT_EQ(position_of(game).last_round()->steps_run(), 3);
}

TEST(RobotPigs, DamageLastsAndTwoThirdHitsAtOnceAreADraw) {
    const History game = duel(4,
                              "left,fire,fire,punch,punch punch,fire,fire,punch,punch "
                              "fire,fire,fire,fire,fire fire,left,left,left,left");
    EXPECT_EQ(winners_of(game), SeatSet{});
    EXPECT_THAT(game.now().observe(spectator).scores, ElementsAre(3, 3));
}

TEST(RobotPigs, TheTextBoardGivesFacingsAndDamage) {
    const auto notes =
        position_of(duel(4, "LEFT,Fire,turn-right,punch,punch punch,punch,punch,punch,punch"))
            .text_board()
            .notes;
    EXPECT_EQ(english(notes.at(0)), "x faces right, damage 0 of 3");
    EXPECT_EQ(english(notes.at(1)), "o faces down, damage 1 of 3");
}

TEST(RobotPigs, ABadProgramIsRefusedWithItsFault) {
    const History game = duel(8, "");
    EXPECT_THAT(refusal_of(game, "fire,fire,fire,fire"), HasSubstr("not 4"));
    EXPECT_THAT(refusal_of(game, "fire,fire,fire,fire,fire,fire"), HasSubstr("not 6"));
    EXPECT_THAT(refusal_of(game, "fire,fire,jump,fire,fire"), HasSubstr("jump"));
    EXPECT_EQ(refusal_of(game, "forward, turn-left, fire, punch, back"), "");
}

TEST(MatrixGame, FindsTheKnownMixOfLopsidedRockPaperScissors) {
    Thinking thinking(1, 1, {}, frozen_clock());
    // Rock beating scissors pays double, and the fourth row always loses.
    const auto mixes =
        solve_matrix_game({{0, -1, 2}, {1, 0, -1}, {-2, 1, 0}, {-3, -3, -3}}, 300, thinking);
    const auto near = [](double chance) { return DoubleNear(chance, 0.01); };
    EXPECT_THAT(mixes.rows, ElementsAre(near(0.25), near(0.5), near(0.25), near(0)));
    EXPECT_THAT(mixes.columns, ElementsAre(near(0.25), near(0.5), near(0.25)));

    std::array<int, 4> drawn{};
    for (int draw = 0; draw < 4000; ++draw) ++drawn[draw_from(mixes.rows, thinking.random())];
    EXPECT_NEAR(drawn[0], 1000, 100);
    EXPECT_NEAR(drawn[1], 2000, 100);
}

TEST(RobotPigsBot, NoOpeningIsPlayedHalfTheTime) {
    std::map<std::string, int> openings;
    for (Seed seed = 0; seed < 20; ++seed) ++openings[best_of(duel(8, ""), 5, seed)];
    for (const auto& [program, count] : openings) EXPECT_LT(count, 10) << program;
}

TEST(RobotPigsBot, ItClosesInOnAndBeatsARepeatedProgram) {
    for (const char* habit : {"fire,fire,fire,fire,fire", "left,fire,right,right,fire",
                              "punch,turn-left,fire,back,punch"}) {
        int wins = 0;
        for (Seed seed = 0; seed < 10; ++seed) {
            History game = duel(16, "");
            for (Seed round = 0; round < 12 && !game.now().over(); ++round) {
                game.take({.seat = 0, .text = habit});
                game.take({.seat = 1, .text = best_of(game, 4, derive_seed(seed, round))});
            }
            if (winners_of(game) == SeatSet{1}) ++wins;
        }
        EXPECT_GE(wins, 9) << habit;
    }
}

}  // namespace
}  // namespace parlour::robot_pigs

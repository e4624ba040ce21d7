#include "games/tanks/rules.h"

#include <cmath>
#include <set>

#include <gmock/gmock.h>

#include "games/tanks/terrain.h"
#include "support/games.h"
#include "table/move_text.h"

namespace parlour::test {
namespace {

using namespace tanks;
using testing::ElementsAre;
using testing::HasSubstr;

Battle battle_of(const History& history) {
    return history.now().observe(spectator).as<Battle>();
}

double metres(Length length) {
    return static_cast<double>(length) / metre;
}

const Landscape plain({0, 0}, 2);

TEST(Tanks, AShellFliesAParabolaAndTheWindBendsIt) {
    for (const int wind : {0, -10, 7}) {
        const double speed = 0.625 * 0.5;
        const double gravity = 1.0 / 4096;
        const double across = speed / 2;
        const double up = speed * std::sqrt(3) / 2;
        const double muzzle_height = 20 + 15 * std::sqrt(3);
        const double time = (up + std::sqrt(up * up + 2 * gravity * muzzle_height)) / gravity;
        EXPECT_NEAR(metres(burst_of(plain, {0, {60, 50}, wind}).x),
                    60 + 15 + across * time + gravity * wind / 100 * time * time / 2, 1.5);
    }
    EXPECT_EQ(burst_of(plain, {0, {60, 50}, 4}).x,
              field_width - burst_of(plain, {1, {120, 50}, -4}).x);
}

TEST(Tanks, AShellFiredStraightUpLeavesThePictureAndDestroysItsOwnTank) {
    const auto trail = trail_of(plain, {0, {90, 100}});
    EXPECT_GT(metres(std::ranges::max(trail, {}, &Spot::y).y), 800);
    EXPECT_EQ(winners_of(played("tanks", "", "90/100")), SeatSet{1});
}

TEST(Tanks, NoShellPassesThroughTheThinnestWall) {
    Heights heights(column_count);
    heights[500] = full_height;
    const Landscape walled(heights, 2);
    int stopped = 0;
    for (int angle = 0; angle <= 40; ++angle) {
        for (int power = 85; power <= full_power; ++power) {
            const Spot burst = burst_of(walled, {0, {angle, power}, strongest_wind});
            EXPECT_LT(metres(burst.x), 501) << angle << "/" << power;
            if (burst.x >= 500 * metre) ++stopped;
        }
    }
    EXPECT_GT(stopped, 400);
}

TEST(Tanks, AShellBurstsOnATankOrAWreckInItsWay) {
    History history = played("tanks", "terrain=flat opponents=3", "0/100");
    const Spot burst = battle_of(history).last_firings[0]->burst;
    EXPECT_LT(metres(burst.x), 353 - 23);
    History wrecking = played("tanks", "terrain=flat opponents=3", "3/100");
    EXPECT_EQ(battle_of(wrecking).wrecked, SeatSet{1});
    EXPECT_EQ(wrecking.now().to_move(), SeatSet{2});
    const Spot first = battle_of(wrecking).last_firings[0]->burst;
    EXPECT_NEAR(metres(first.x), 353 - 24, 1);
    play_moves(wrecking, "80/30 100/30 3/100");
    EXPECT_EQ(battle_of(wrecking).last_firings[0]->burst, first);
}

TEST(Tanks, TheBlastReachesSixteenMetresFromTheHull) {
    const Spot stand = plain.stands()[1];
    EXPECT_EQ(caught_by(plain, {stand.x - 40 * metre, stand.y}), SeatSet{1});
    EXPECT_EQ(caught_by(plain, {stand.x - 40 * metre - 1, stand.y}), SeatSet{});
    EXPECT_EQ(caught_by(plain, {stand.x + 36 * metre, stand.y + 36 * metre}), SeatSet{});
}

TEST(Tanks, TanksAreEvenlySpacedOnLevelGroundEvenOnAnOwnTerrain) {
    const Landscape land =
        battle_of(played("tanks", "opponents=2 terrain=data:0,100", "")).landscape;
    std::vector<double> places;
    for (const Spot stand : land.stands()) {
        places.push_back(metres(stand.x));
        for (Length x = -tank_half_width; x <= tank_half_width; x += metre) {
            EXPECT_EQ(land.ground_at(stand.x + x), stand.y);
        }
    }
    EXPECT_THAT(places, ElementsAre(60, 500, 940));
    EXPECT_NEAR(metres(land.ground_at(250 * metre)), 44 + 100, 0.5);
    EXPECT_NEAR(metres(land.ground_at(field_width)), 44 + 400, 1);
}

bool can_hit(const Landscape& land, Seat seat, Seat target, int wind) {
    for (int elevation = 70; elevation >= 40; --elevation) {
        for (int power = 20; power <= full_power; power += 3) {
            const Aim aim{target > seat ? elevation : greatest_angle - elevation, power};
            if (caught_by(land, burst_of(land, {seat, aim, wind})) == SeatSet{target}) return true;
        }
    }
    return false;
}

TEST(Tanks, OnGeneratedTerrainEachTankCanHitEveryOther) {
    for (Seed seed = 0; seed < 6; ++seed) {
        const std::string terrain = seed % 3 == 0 ? "terrain=hills" : "terrain=mountains";
        const Battle battle =
            battle_of(played("tanks", terrain + " opponents=3 wind=true", "", seed));
        for (const Seat seat : battle.fighting.list()) {
            for (const Seat target : battle.fighting.list()) {
                EXPECT_TRUE(seat == target || can_hit(battle.landscape, seat, target, *battle.wind))
                    << seed << ": " << seat << " at " << target;
            }
        }
    }
}

TEST(Tanks, TheWindIsDrawnAfreshEachTurnAndTheShownOneBlows) {
    EXPECT_FALSE(battle_of(played("tanks", "", "45/30")).wind);
    History history = played("tanks", "terrain=flat wind=true", "");
    std::set<int> winds;
    for (int turn = 0; turn < 20; ++turn) {
        const int wind = battle_of(history).wind.value();
        winds.insert(wind);
        play_moves(history, turn % 2 == 0 ? "45/40" : "135/40");
        EXPECT_EQ(battle_of(history).last_firings[turn % 2]->shot.wind, wind);
    }
    EXPECT_GT(winds.size(), 8U);
}

TEST(Tanks, TheOthersFightOnWhenOneGivesUp) {
    History history = played("tanks", "terrain=flat opponents=2", "resign");
    EXPECT_EQ(history.now().to_move(), SeatSet{1});
    play_moves(history, "3:resign");
    EXPECT_EQ(winners_of(history), SeatSet{1});
}

TEST(Tanks, ARefusalNamesTheNumberAtFault) {
    const History history = played("tanks", "", "");
    EXPECT_EQ(refusal_of(history, "181/50"), "the angle must be from 0 to 180, not 181");
    EXPECT_EQ(refusal_of(history, "45/101"), "the power must be from 0 to 100, not 101");
    EXPECT_THAT(refusal_of(history, "45.5/70"), HasSubstr("whole numbers, as in 45/70"));
}

TEST(Tanks, TheTextBoardShowsTheTanksAndTheLastShot) {
    const TextBoard board = battle_of(played("tanks", "terrain=flat", "45/50")).text_board();
    EXPECT_EQ(board.rows[14], "..x..............+*..............o..");
    EXPECT_EQ(board.rows[15], std::string(36, '#'));
    EXPECT_THAT(board.rows[10], HasSubstr("+"));
    EXPECT_EQ(english(board.notes[0]), "Seat 1 (x) at 60 m, height 84 m: 45/50 burst at 518 m");
}

TEST(Tanks, ATerrainFileIsARowAColumnOrAWrappedList) {
    for (const char* text : {"10 20.5 0 100", "Height\r\n10\r\n20.5\r\n\r\n0\r\n1e2\r\n",
                             "10;20,5;0;100", "10, 20.5, 0,\n100\n"}) {
        EXPECT_EQ(write_heights(read_terrain(text)), "10,20.5,0,100") << text;
    }
    EXPECT_THAT(read_terrain("-100 0 300"), ElementsAre(0, 2500, full_height));
}

TEST(Tanks, AnUnclearTerrainFileIsRefused) {
    const auto fault = [](const std::string& text) {
        return error_of([&] { std::ignore = read_terrain(text); });
    };
    EXPECT_THAT(fault("10\n20,5\n30"), HasSubstr("line 2 is unclear"));
    EXPECT_THAT(fault("x,y\n0,10\n1,30"), HasSubstr("line 2 is unclear"));
    EXPECT_EQ(fault("10"), "a terrain has from 2 to 10000 heights, not 1");
    EXPECT_THAT(fault("10\n1e300"), HasSubstr("line 2: '1e300' is too large"));
}

}  // namespace
}  // namespace parlour::test

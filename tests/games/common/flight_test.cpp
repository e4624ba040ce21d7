#include <gmock/gmock.h>

#include "games/asteroids/rules.h"
#include "games/fuel_run/rules.h"
#include "games/submarine/rules.h"
#include "support/arcade.h"
#include "table/move_text.h"

namespace parlour::test {
namespace {

using namespace flight;

int ship_x(std::string_view moves) {
    return played("asteroids", "", moves).now().observe(0).as<asteroids::Sight>().craft.place().x;
}

TEST(Craft, KeepsMovingUntilItIsStoppedOrReachesTheEdge) {
    const int stride = ship_x("right tick") - ship_x("");
    EXPECT_GT(stride, 0);
    EXPECT_EQ(ship_x("right tick*10 stop tick*10"), ship_x("") + 10 * stride);
    EXPECT_EQ(cell_of(played("asteroids", "", "left tick*100"), '@'), "a15");
}

TEST(Craft, ATapBetweenTwoTicksIsNotLost) {
    EXPECT_EQ(ship_x("right stop tick*5"), ship_x("right tick"));
}

TEST(Asteroids, AFullWaveComesInTheEndAndHitsTheShipAnywhere) {
    for (int moved = 0; moved < 16; ++moved) {
        asteroids::Sight sight;
        Random dice(1);
        sight.ticks = arcade_length_cap * 3 / 4;
        sight.craft.steer(Input::left);
        for (int tick = 0; tick < 300 && !sight.over; ++tick) {
            if (tick == moved) sight.craft.steer(Input::stop);
            sight.tick(dice);
        }
        EXPECT_TRUE(sight.over) << moved;
    }
}

TEST(FuelRun, ACanAddsFuelButInTheEndAllOfThemAreTooFew) {
    fuel_run::Sight sight;
    Random dice(1);
    int fuel_before = 0;
    int refills = 0;
    while (!sight.over && sight.ticks < arcade_length_cap) {
        for (Faller& can : sight.fallers) can.place.x = sight.craft.place().x;
        fuel_before = sight.fuel;
        sight.tick(dice);
        refills += sight.fuel > fuel_before ? 1 : 0;
    }
    EXPECT_TRUE(sight.over);
    EXPECT_GT(sight.ticks, 120 * ticks_per_second);
    EXPECT_NEAR(refills, 1.0 * sight.ticks / fuel_run::supply_ticks, 3);
}

TEST(Submarine, HeavierMinesSinkFasterAndThoseOnTheBedAreCounted) {
    submarine::Sight sight;
    Random dice(1);
    std::array<int, 3> speeds{};
    // Out of the sea, where nothing can hit it.
    sight.craft = Craft({}, {-10 * grains_per_cell, 0});
    for (int tick = 0; tick < 3000; ++tick) {
        sight.tick(dice);
        for (const Faller& mine : sight.fallers) speeds[mine.kind] = mine.speed;
    }
    EXPECT_TRUE(0 < speeds[0] && speeds[0] < speeds[1] && speeds[1] < speeds[2]);
    EXPECT_GT(sight.avoided, 100);
    EXPECT_EQ(sight.avoided + std::ssize(sight.fallers), sight.fallers_made);
}

TEST(Pilot, AQuickerHandLastsLonger) {
    for (const char* game : {"asteroids", "fuel-run", "submarine"}) {
        const auto ticks_of = [&](int level) {
            int ticks = 0;
            for (Seed seed = 1; seed <= 3; ++seed) {
                ticks += autopiloted(record_of(game, "", seed), {level}).now().tick_count();
            }
            return ticks;
        };
        EXPECT_GT(ticks_of(5), ticks_of(1) * 3 / 2) << game;
    }
}

}  // namespace
}  // namespace parlour::test

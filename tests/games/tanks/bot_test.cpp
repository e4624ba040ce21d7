#include <gmock/gmock.h>

#include "games/tanks/battle.h"
#include "support/games.h"
#include "table/move_text.h"

namespace parlour::test {
namespace {

using namespace tanks;

/// By how much each shot misses, until one hits a tank that only ever fires out of the field.
std::vector<Length> misses_of(int level, std::string_view settings, Seed seed) {
    History history = played("tanks", settings, "", seed);
    std::vector<Length> misses;
    while (!history.now().over() && misses.size() < 60) {
        play_moves(history, best_of(history, level, derive_seed(seed, misses.size())));
        const Battle battle = history.now().observe(spectator).as<Battle>();
        misses.push_back(
            std::abs(battle.last_firings[0]->burst.x - battle.landscape.stands()[1].x));
        if (!history.now().over()) play_moves(history, "45/100");
    }
    EXPECT_EQ(winners_of(history), SeatSet{0}) << "level " << level << ", seed " << seed;
    return misses;
}

TEST(TanksBot, ItWalksItsShotsIn) {
    for (Seed seed = 0; seed < 8; ++seed) {
        const auto misses = misses_of(3, "terrain=flat", seed);
        EXPECT_GT(misses.size(), 2U);
        EXPECT_TRUE(std::ranges::is_sorted(misses, std::greater())) << seed;
    }
}

TEST(TanksBot, EachLevelNeedsFewerShotsEvenOverMountainsInTheWind) {
    std::vector<std::size_t> shots(highest_level);
    for (int level = lowest_level; level <= highest_level; ++level) {
        for (Seed seed = 0; seed < 12; ++seed) {
            shots[level - 1] += misses_of(level, "terrain=mountains wind=true", seed).size();
        }
    }
    EXPECT_EQ(std::ranges::adjacent_find(shots, std::less_equal()), shots.end())
        << testing::PrintToString(shots);
}

TEST(TanksBot, WhatItSeesDoesNotTellTheWindToCome) {
    const auto wind_of = [](const History& history) {
        return history.now().observe(0).as<Battle>().wind;
    };
    const char* settings = "terrain=flat wind=true";
    const History one = played("tanks", settings, "", 0);
    Seed seed = 1;
    while (wind_of(played("tanks", settings, "", seed)) != wind_of(one) ||
           wind_of(played("tanks", settings, "45/40", seed)) ==
               wind_of(played("tanks", settings, "45/40", 0))) {
        ++seed;
    }
    EXPECT_TRUE(one.now().observe(0) == played("tanks", settings, "", seed).now().observe(0));
}

}  // namespace
}  // namespace parlour::test

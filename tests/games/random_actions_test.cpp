#include <cmath>
#include <map>

#include <gtest/gtest.h>

#include "support/games.h"

namespace parlour::test {
namespace {

void expect_even_draws(const State& state, Random& random) {
    constexpr int draws_each = 200;
    const Seat seat = state.to_move().first();
    const std::vector<std::string> legal = state.legal_actions(seat).value();
    std::map<std::string, int> counts;
    for (std::size_t draw = 0; draw < draws_each * legal.size(); ++draw) {
        ++counts[state.random_action(seat, random)];
    }
    EXPECT_EQ(counts.size(), legal.size());
    for (const std::string& action : legal) {
        EXPECT_NEAR(counts[action], draws_each, 5 * std::sqrt(draws_each)) << action;
    }
}

TEST(RandomActions, AreEvenOverTheLegalOnesWhereTheRulesDrawWithoutAList) {
    struct Sample {
        const char* game;
        const char* settings;
        int most_actions;
    };
    Random random(1);
    for (const auto& [game, settings, most_actions] :
         {Sample{"morris", "", 300}, Sample{"morris", "blocked=passes flying=false", 300},
          Sample{"dots-and-boxes", "size=7", 84}, Sample{"go", "size=7 ko=superko", 45}}) {
        History history(record_of(game, settings));
        for (int count = 0; count < most_actions && !history.now().over(); ++count) {
            const State& state = history.now().state();
            if (count % 3 == 0) expect_even_draws(state, random);
            const Seat seat = state.to_move().first();
            std::string action = state.random_action(seat, random);
            // Two passes would begin go's count, where accepting is favoured.
            if (action == "pass") action = state.legal_actions(seat).value().front();
            history.take({.seat = seat, .text = action});
        }
    }
}

}  // namespace
}  // namespace parlour::test

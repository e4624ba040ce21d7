#include "search/habits.h"

#include <gtest/gtest.h>

#include "core/random.h"

namespace parlour::test {
namespace {

double chance_of(int action, const std::vector<int>& recent, int variety) {
    double sum = 0;
    for (const auto& guess : habits(recent, variety))
        sum += guess.action == action ? guess.chance : 0;
    return sum;
}

TEST(Habits, ACycleIsExpectedOnlyOnceItHasRepeated) {
    EXPECT_LT(chance_of(2, {1, 2}, 30), 0.15);
    EXPECT_GT(chance_of(2, {1, 2, 1, 2}, 30), 0.75);
    // Among three choices, the same could be luck.
    EXPECT_LT(chance_of(2, {1, 2, 1, 2}, 3), 0.3);
}

TEST(Habits, AHabitIsNoticedHoweverLateItBegins) {
    std::vector<int> recent{7, 7, 7, 7};
    for (int earlier = 10; earlier < 40; ++earlier) recent.push_back(earlier);
    EXPECT_GT(chance_of(7, recent, 30), 0.75);
}

TEST(Habits, RandomChoicesShowLittleHabit) {
    Random random(1);
    double total = 0;
    for (int run = 0; run < 100; ++run) {
        std::vector<int> recent(40);
        for (int& action : recent) action = random.below(3);
        for (const auto& guess : habits(recent, 3)) total += guess.chance;
    }
    EXPECT_LT(total / 100, 0.3);
}

}  // namespace
}  // namespace parlour::test

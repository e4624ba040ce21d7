#include "engines/match/elo.h"

#include <gtest/gtest.h>

#include "core/random.h"

namespace parlour::test {
namespace {

using engines::Round;
using engines::Scoresheet;
using engines::SequentialTest;

Scoresheet sheet_of(std::initializer_list<std::pair<int, Round>> counted_rounds) {
    Scoresheet sheet;
    for (const auto& [count, round] : counted_rounds) {
        for (int added = 0; added < count; ++added) sheet.add(round);
    }
    return sheet;
}

TEST(Elo, MatchesTheTextbookOnManySingleGames) {
    const auto elo = sheet_of({{7500, {1, 1}}, {2500, {0, 1}}}).elo();
    EXPECT_NEAR(elo.difference, 190.8, 0.1);
    EXPECT_NEAR(elo.error, 7.9, 0.1);
}

TEST(Elo, PairsThatGoTogetherCountAsOneGame) {
    EXPECT_NEAR(sheet_of({{7500, {2, 2}}, {2500, {0, 2}}}).elo().error, 7.9, 0.1);
}

TEST(Elo, StaysFiniteAndUncertainAtTheExtremes) {
    const auto sweep = sheet_of({{100, {1, 1}}}).elo();
    EXPECT_NEAR(sweep.difference, 921, 1);
    EXPECT_NEAR(sweep.error, 483, 1);
    EXPECT_NEAR(sheet_of({{100, {0, 1}}}).elo().difference, -921, 1);
    EXPECT_EQ(sheet_of({{1, {1, 2}}}).elo().difference, 0);
    EXPECT_GT(sheet_of({{1, {1, 2}}}).elo().error, 100);
}

TEST(SequentialTest, IsWrongAboutOneTimeInTwentyEitherWay) {
    constexpr int trials = 2000;
    constexpr double score_at_50_elo = 0.5715;
    const SequentialTest test{0, 50};
    Random random(1);
    for (const bool stronger : {false, true}) {
        const auto game = [&] {
            return random.fraction() < (stronger ? score_at_50_elo : 0.5) ? 1.0 : 0.0;
        };
        int wrong = 0;
        for (int trial = 0; trial < trials; ++trial) {
            Scoresheet sheet;
            while (test.verdict(sheet) == SequentialTest::Verdict::open)
                sheet.add({game() + game(), 2});
            if ((test.verdict(sheet) == SequentialTest::Verdict::upper) != stronger) ++wrong;
        }
        EXPECT_NEAR(1.0 * wrong / trials, 0.05, 0.015) << stronger;
    }
}

}  // namespace
}  // namespace parlour::test

#include "search/proof_table.h"

#include <gtest/gtest.h>

#include "support/games.h"

namespace parlour::search {
namespace {

TEST(ProofTable, ItKeepsTheLatestBoundOfEachPosition) {
    ProofTable table(1 << 20);
    EXPECT_FALSE(table.find(mix(1)).settle(0));
    table.store(mix(1), 841, 5, 1);
    EXPECT_EQ(table.find(mix(1)).least, 841);
    EXPECT_EQ(table.find(mix(1)).most, beyond_any_score);
    table.store(mix(1), -841, 5, ~std::uint64_t{0});
    EXPECT_EQ(table.find(mix(1)).least, -beyond_any_score);
    EXPECT_EQ(table.find(mix(1)).most, -841);
}

TEST(ProofTable, CheapEntriesMakeRoomBeforeDearOnes) {
    ProofTable table(1);
    table.store(mix(1), 7, 0, 1000);
    for (int cheap = 2; cheap < 20; ++cheap) table.store(mix(cheap), 3, 0, 1);
    EXPECT_EQ(table.find(mix(1)).least, 7);
    EXPECT_EQ(table.find(mix(19)).least, 3);
}

TEST(ProofTable, ItGrowsAndLosesNothing) {
    ProofTable table(8 << 20);
    for (int score = 1; score < 1000; ++score) table.store(mix(score), score, 0, 1);
    const std::uint64_t room = table.room();
    Thinking thinking(highest_level, 1, {}, test::frozen_clock());
    table.account_for(room, thinking);
    EXPECT_GT(table.room(), room);
    for (int score = 1; score < 1000; ++score) EXPECT_EQ(table.find(mix(score)).least, score);
}

}  // namespace
}  // namespace parlour::search

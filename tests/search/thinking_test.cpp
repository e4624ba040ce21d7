#include "search/thinking.h"

#include <gtest/gtest.h>

#include "support/games.h"

namespace parlour::test {
namespace {

/// How many nodes go by before a long search sees a stop that came after `nodes` of them.
std::uint64_t nodes_to_stop(std::uint64_t nodes) {
    std::stop_source stop;
    Thinking thinking(highest_level, 1, {.time = Duration(2000)}, frozen_clock(), stop.get_token());
    while (thinking.nodes() < nodes) thinking.spend();
    stop.request_stop();
    while (thinking.spend()) continue;
    return thinking.nodes() - nodes;
}

TEST(Thinking, ALongSearchLooksForAStopMoreOftenWhileItsTableIsNew) {
    for (const int nodes : {1, 50, 120}) EXPECT_LE(nodes_to_stop(nodes), 16);
    EXPECT_LE(nodes_to_stop(10'000), 256);
}

}  // namespace
}  // namespace parlour::test

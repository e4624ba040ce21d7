#include <gtest/gtest.h>

#include "support/games.h"

namespace parlour::test {
namespace {

/// The work that level 6 counts for looking one move ahead, which it does even when told to stop.
std::uint64_t least_nodes(std::string_view settings) {
    const History history(record_of("filler", settings));
    Thinking thinking(highest_level, 1, {.time = Duration(0)}, frozen_clock());
    std::ignore = history.record().game->bot(history.now().observe(0), thinking);
    return thinking.nodes();
}

TEST(FillerBot, ALargeBoardCostsMoreNodesSoThatTheClockIsReadAsOften) {
    EXPECT_GT(least_nodes("width=47 height=47 colours=9"),
              5 * least_nodes("width=15 height=15 colours=9"));
}

}  // namespace
}  // namespace parlour::test

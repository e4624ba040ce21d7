#include "desktop/board/stamps.h"

#include <gtest/gtest.h>

#include "support/long_run/memory_use.h"

namespace parlour::test {
namespace {

TEST(Stamps, ManySmallOnesKeepToTheCachesLimit) {
    const auto before = measure_memory();
    if (!before) GTEST_SKIP() << "the heap cannot be measured";
    for (int number = 0; number < 60'000; ++number) {
        const scene::Box box{.radius = static_cast<double>(number)};
        ASSERT_FALSE(desktop::stamp(box, {4, 4}, 1).isNull());
    }
    EXPECT_LT(measure_memory()->heap - before->heap, 17 << 10);
}

}  // namespace
}  // namespace parlour::test

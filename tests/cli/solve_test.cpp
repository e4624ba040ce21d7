#include <gmock/gmock.h>

#include "cli/run_cli.h"

namespace parlour::test {
namespace {

using testing::HasSubstr;

class SolveCommand : public testing::Test, public Cli {};

TEST_F(SolveCommand, RefusesAGameWithNoSolver) {
    const Ran ran = run("solve snake");
    EXPECT_EQ(ran.status, 2);
    EXPECT_EQ(ran.out, "");
    EXPECT_THAT(ran.err, HasSubstr("snake cannot be solved"));
}

}  // namespace
}  // namespace parlour::test

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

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

TEST_F(SolveCommand, RefusesAFinishedGameAndAPositionOutOfReach) {
    EXPECT_THAT(run("solve four-in-a-row --moves", {"1 2 1 2 1 2 1"}).err, HasSubstr("is over"));
    const Ran ran = run("solve dots-and-boxes");
    EXPECT_EQ(ran.status, 2);
    EXPECT_THAT(ran.err, HasSubstr("60 lines are too many"));
}

TEST_F(SolveCommand, GivesTheResultForTheSeatToMove) {
    const Ran ran =
        run("solve four-in-a-row --threads 2 --memory 1 --json --moves", {"1 2 1 2 1 2"});
    const auto answer = nlohmann::json::parse(ran.out);
    EXPECT_EQ(answer["result"], "win");
    EXPECT_EQ(answer["score"], 1);
    EXPECT_EQ(answer["action"], "1");
    EXPECT_TRUE(answer["seconds"].is_number());
    EXPECT_EQ(ran.err, "");
    EXPECT_THAT(run("solve dots-and-boxes --set size=2").out,
                HasSubstr("loss for the seat to move, score -1"));
}

TEST_F(SolveCommand, ShowsProgressAndHasNoTimeLimit) {
    clock = [looks = std::make_shared<int>()] { return std::chrono::minutes(++*looks); };
    const Ran ran = run("solve dots-and-boxes --set size=3");
    EXPECT_THAT(ran.err, HasSubstr(" solving: the score is from -4 to 4\n"));
    EXPECT_THAT(ran.out, HasSubstr("score 2"));
    terminal = true;
    EXPECT_THAT(run("solve dots-and-boxes --set size=3").err, testing::EndsWith("\r\x1b[K"));
}

}  // namespace
}  // namespace parlour::test

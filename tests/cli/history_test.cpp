#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "cli/run_cli.h"

namespace parlour::test {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

nlohmann::json history_of(const Cli& cli, const std::string& more = "") {
    return nlohmann::json::parse(cli.run("history --json " + more).out);
}

TEST(TerminalHistory, KeepsAGameOnceItHasEnded) {
    const Cli cli;
    EXPECT_EQ(cli.run("history").out, "No finished games yet.\n");
    cli.run("play gomoku --seat human --seat 1", {}, "quit\n");
    cli.run("play four-in-a-row --seat 1 --seat 1");
    EXPECT_EQ(history_of(cli)["games"], 0);

    cli.run("play reversi --seat human --seat 3", {}, "resign\n");
    const auto report = history_of(cli, "Reversi");
    EXPECT_EQ(report["losses"], 1);
    EXPECT_EQ(report["next_level"], 3);
    EXPECT_EQ(report["parts"][0]["level"], "3");
    EXPECT_EQ(report["latest"][0]["result"], "loss");
    EXPECT_EQ(report["latest"][0]["winners"], nlohmann::json({2}));
    EXPECT_THAT(cli.run("history reversi").out, HasSubstr("Try level 3 next."));
    EXPECT_EQ(history_of(cli, "go")["latest"].size(), 0U);
}

TEST(TerminalHistory, LookingAtAFinishedGameKeepsNothing) {
    const Cli cli;
    const std::string file = cli.folder / "over.parlour";
    ASSERT_EQ(cli.run("show reversi --moves resign --save", {file}).status, 0);
    ASSERT_EQ(cli.run("play", {file}).status, 0);
    EXPECT_EQ(history_of(cli)["latest"].size(), 0U);
}

TEST(TerminalHistory, ExportsATable) {
    const Cli cli;
    cli.run("play reversi", {}, "resign\n");
    const std::string file = cli.folder / "games.csv";
    EXPECT_EQ(cli.run("history --csv", {file}).out, "Games exported: 1\n");
    EXPECT_THAT(contents_of(file), StartsWith("date,game,"));
    EXPECT_THAT(contents_of(file), HasSubstr(",2,loss,"));
    const Ran refused = cli.run("history chess");
    EXPECT_EQ(refused.status, 2);
    EXPECT_THAT(refused.err, HasSubstr("there is no game"));
}

TEST(TerminalHistory, AFailureIsOnlyAWarning) {
    const Cli cli;
    std::filesystem::create_directories(cli.folder / "data" / "history.sqlite");
    const Ran ran = cli.run("play reversi", {}, "resign\n");
    EXPECT_EQ(ran.status, 0);
    EXPECT_THAT(ran.err, HasSubstr("the history is not up to date"));
}

}  // namespace
}  // namespace parlour::test

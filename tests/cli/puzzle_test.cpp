#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "cli/run_cli.h"

namespace parlour::test {
namespace {

using testing::HasSubstr;
using Words = std::vector<std::string>;

class PuzzleCommand : public testing::Test, public Cli {};

TEST_F(PuzzleCommand, ItsPositionCanBeSolvedByAnotherCommand) {
    const auto puzzle =
        nlohmann::json::parse(run("puzzle four-in-a-row --date 2027-01-01 --json").out);
    EXPECT_EQ(puzzle["date"], "2027-01-01");
    EXPECT_EQ(puzzle["goal"], "win-in");
    Words position{"--seed", puzzle["seed"].dump(), "--moves",
                   join(puzzle["moves"].get<Words>(), " ")};
    for (const std::string& setting : puzzle["set"].get<Words>()) {
        position.insert(position.end(), {"--set", setting});
    }
    const auto shown = nlohmann::json::parse(run("show four-in-a-row --json", position).out);
    EXPECT_EQ(shown["board"], puzzle["board"]);
    EXPECT_EQ(shown["to_move"], puzzle["to_move"]);
    const auto solved =
        nlohmann::json::parse(run("solve four-in-a-row --memory 1 --json", position).out);
    EXPECT_EQ(solved["action"], puzzle["answer"]);
    EXPECT_EQ(solved["score"], 2 * puzzle["turns"].get<int>() - 1);
    EXPECT_EQ(solved["score"], puzzle["line"].size());
}

TEST_F(PuzzleCommand, KeepsTheAnswerUntilAsked) {
    EXPECT_THAT(run("puzzle reversi").out,
                testing::AllOf(HasSubstr("Win the game"), Not(HasSubstr("The answer:"))));
    EXPECT_THAT(run("puzzle reversi --answer").out, HasSubstr("The answer:"));
}

TEST_F(PuzzleCommand, TheTerminalsHelpLeavesThePicturesOut) {
    EXPECT_THAT(run("play morris", {}, "help\nquit\n").out,
                testing::AllOf(HasSubstr("fewer than three men"), Not(HasSubstr("caption"))));
}

TEST_F(PuzzleCommand, RefusesABadDateAndAGameWithoutPuzzles) {
    for (const char* date : {"2027-02-29", "2027-13-01", "27-01-01", "2027-1", "soon", "2027-1-257",
                             "67563-01-01", "1.1.2027"}) {
        const Ran ran = run("puzzle reversi --date", {date});
        EXPECT_EQ(ran.status, 2) << date;
        EXPECT_THAT(ran.err, HasSubstr("YYYY-MM-DD"));
    }
    EXPECT_THAT(run("puzzle snake").err, HasSubstr("the games that do are gomoku"));
}

}  // namespace
}  // namespace parlour::test

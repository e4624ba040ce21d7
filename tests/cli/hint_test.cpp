#include "cli/commands.h"

namespace parlour::test {
namespace {

using HintCommand = Commands;

TEST_F(HintCommand, GivesTheMoveAndItsReason) {
    const std::string reason = "c3 is safe: the first cell is never a mine";
    EXPECT_EQ(run("hint minesweeper").out, reason + '\n');
    EXPECT_EQ(
        json("hint minesweeper"),
        (Json{{"action", "c3"}, {"reason", reason}, {"line", Json::array()}, {"text", reason}}));
}

TEST_F(HintCommand, GivesALineInAGameWithoutSecrets) {
    const Json hint = json("hint reversi --time 200");
    ASSERT_GT(hint["line"].size(), 1U);
    EXPECT_EQ(hint["line"][0], hint["action"]);
}

TEST_F(HintCommand, RefusesAFinishedGameAndOneInRealTime) {
    expect_refusal("hint gomoku --moves resign", "the game is over");
    expect_refusal("hint snake", "real time");
}

}  // namespace
}  // namespace parlour::test

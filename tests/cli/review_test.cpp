#include "cli/commands.h"

namespace parlour::test {
namespace {

using testing::HasSubstr;

class ReviewCommand : public Commands {};

TEST_F(ReviewCommand, JudgesEveryMoveOfAFile) {
    const std::string file = folder / "game.parlour";
    run("show four-in-a-row --moves", {"1 4 4 3", "--save", file});
    const Json review = json("review --time 300", {file});
    ASSERT_EQ(review["moves"].size(), 4);
    const Json& first = review["moves"][0];
    EXPECT_EQ(first["action"], "1");
    EXPECT_EQ(first["best"], "4");
    EXPECT_EQ(first["loss"], 1);
    EXPECT_EQ(first["verdict"], "blunder");
    EXPECT_EQ(first["seat"], 1);
    EXPECT_EQ(first["exact"], true);
    EXPECT_EQ(first["line"][0], "4");
    EXPECT_EQ(review["moves"][1]["verdict"], "best");
    EXPECT_EQ(review["turning_points"], Json({1, 4}));
}

TEST_F(ReviewCommand, HasATextForPeople) {
    const Ran ran = run("review four-in-a-row --time 300 --moves", {"1 2 1 2 1 2 7"});
    EXPECT_THAT(ran.out, HasSubstr("   1     1  1       blunder      100%       0%  4 "));
    EXPECT_THAT(ran.out, HasSubstr("1 would have won at once\n"));
    EXPECT_THAT(ran.out, HasSubstr("Turning point: move 7, 7 instead of 1; seat 1's chances went "
                                   "from 100% to 0%\n"));
}

TEST_F(ReviewCommand, OnlyAProvedLossHasNoChanceAtAll) {
    const Ran ran = run("review go --set size=5 --set komi=50 --time 200 --moves", {"c3 b2"});
    EXPECT_THAT(ran.out, testing::AllOf(HasSubstr(" 1%"), testing::Not(HasSubstr(" 0%"))));
}

TEST_F(ReviewCommand, ShowsProgressOnStandardError) {
    clock = [looks = std::make_shared<int>()] { return Duration(100 * ++*looks); };
    EXPECT_THAT(run("review reversi --json --moves", {"d3 c3 c4"}).err, HasSubstr("reviewing: "));
    terminal = true;
    EXPECT_THAT(run("review reversi --moves", {"d3 c3 c4"}).err,
                testing::AllOf(HasSubstr("[####"), testing::EndsWith("\r\x1b[K")));
}

TEST_F(ReviewCommand, SaysWhyItRefuses) {
    expect_refusal("review snake", "real time");
    expect_refusal("review go", "nothing to review");
    expect_refusal("review", "missing.sgf", {folder / "missing.sgf"});
}

}  // namespace
}  // namespace parlour::test

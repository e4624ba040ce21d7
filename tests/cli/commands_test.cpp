#include "cli/commands.h"

#include <cstdlib>

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>
#include <sys/wait.h>

#include "cli/terminal/dialogue.h"
#include "core/version.h"
#include "engines/process/command.h"
#include "formats/board_text.h"
#include "store/game_files.h"

namespace parlour::test {
namespace {

using testing::AllOf;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

constexpr const char* black_wins = "a1 b1 a2 b2 a3 b3 a4 b4 a5";

TEST_F(Commands, HelpAndVersionGoToStandardOutput) {
    EXPECT_THAT(run("--help").out, AllOf(HasSubstr("perft"), HasSubstr("match")));
    EXPECT_THAT(run("match --help").out, HasSubstr("--games"));
    EXPECT_EQ(run("match --help").status, 0);
    EXPECT_EQ(run("--version").out, "parlour-cli " + std::string(version()) + "\n");
}

TEST_F(Commands, BadUsageGetsOneMessageThatNamesTheCause) {
    expect_refusal("", "give a command");
    expect_refusal("dance", "no command 'dance'");
    expect_refusal("show", "POSITION is required");
    expect_refusal("show gomoku --colour red", "--colour");
    expect_refusal("show gomoku list", "list");
    expect_refusal("show gomoku", "?[2J", {"\x1b[2J\n"});
    expect_refusal("perft gomoku", "--depth is required");
    expect_refusal("perft gomoku --depth -1", "--depth must be a whole number from 0 to 100");
    expect_refusal("best gomoku --level 7", "--level must be a whole number from 1 to 6");
    expect_refusal("best gomoku --time 0x10", "--time must be a whole number from 1 to");
    expect_refusal("best gomoku --threads 0", "--threads");
    expect_refusal("match gomoku --seat 1 --seat 1 --games 99999999999", "from 1 to 100000");
    expect_refusal("match gomoku --seat 1 --seat 1 --games 1 --jobs 0", "--jobs");
}

TEST_F(Commands, BadInputGetsOneMessageThatNamesTheCause) {
    expect_refusal("show chess", "no game 'chess'");
    expect_refusal("bench chess", "no game 'chess'");
    expect_refusal("show gomoku --set size=31", "size must be a whole number from 5 to 30");
    expect_refusal("show gomoku --preset fast", "no preset 'fast'");
    expect_refusal("show gomoku --seed -1", "seed");
    expect_refusal("show gomoku --moves", "action 2, 'a1'", {"a1 a1"});
    expect_refusal("show", "none.parlour", {folder / "none.parlour"});
    expect_refusal("show gomoku --save", "cannot save", {folder / "no/such.parlour"});
    expect_refusal("best gomoku --moves", "the game is over", {black_wins});
    expect_refusal("perft robot-pigs --depth 1", "too many actions");
}

TEST_F(Commands, ListDescribesEveryGame) {
    const Json games = json("list");
    ASSERT_EQ(games.size(), catalog().size());
    EXPECT_EQ(games[0], Json::parse(R"({
        "id": "gomoku", "name": "Gomoku", "presets": ["house", "standard", "freestyle"],
        "options": {
            "size": {"type": "integer", "default": 19, "min": 5, "max": 30, "step": 1},
            "five": {"type": "choice", "default": "exact", "choices": ["exact", "or-more"],
                     "takes_file": false},
            "wrap": {"type": "boolean", "default": false}}})"));
    EXPECT_THAT(run("list").out, AllOf(HasSubstr("--set size=19"), HasSubstr("5 to 30")));
}

TEST_F(Commands, ShowCountsSeatsFromOne) {
    const Json shown = json("show --set size=5 gomoku --moves B2");
    EXPECT_EQ(shown["over"], false);
    EXPECT_EQ(shown["to_move"].dump(), "[2]");
    EXPECT_EQ(shown["legal"].size(), 24);
    EXPECT_EQ(shown["board"][1], ".x...");
    EXPECT_EQ(shown["actions"], 1);
}

TEST_F(Commands, ShowReportsAFinishedGame) {
    EXPECT_EQ(run("show gomoku --set size=5 --json --moves", {black_wins}).out,
              R"({"game":"gomoku","over":true,"to_move":[],"legal":[],"scores":[0,0],)"
              R"("winners":[1],"board":["xxxxx","oooo.",".....",".....","....."],"notes":[],)"
              "\"actions\":9}\n");
    EXPECT_THAT(run("show gomoku --moves", {black_wins}).out, HasSubstr("Seat 1 wins"));
}

TEST_F(Commands, ShowKeepsASealedActionSecret) {
    EXPECT_EQ(json("show robot-pigs")["to_move"].dump(), "[1,2]");
    const Json shown = json("show robot-pigs --moves 2:fire,fire,fire,fire,fire");
    EXPECT_EQ(shown["to_move"].dump(), "[1]");
    EXPECT_TRUE(shown["legal"].is_null());
    EXPECT_EQ(shown, json("show robot-pigs --moves 2:left,left,left,left,left"));
    EXPECT_EQ(json("show robot-pigs --moves resign")["legal"], Json::array());
}

TEST_F(Commands, EveryGameReadsBackAsItWasSaved) {
    const std::string file = folder / "game.parlour";
    for (const Game& game : catalog()) {
        const Json shown = json("show --save", {file, std::string(game.model.id)});
        EXPECT_EQ(json("show", {file}), shown) << game.model.id;
    }
}

TEST_F(Commands, PerftCountsNothingAfterTheEnd) {
    EXPECT_EQ(json("perft gomoku --set size=5 --depth 3")["nodes"], 25 * 24 * 23);
    EXPECT_EQ(json("perft gomoku --depth 0")["nodes"], 1);
    EXPECT_EQ(json("perft gomoku --depth 1 --moves", {black_wins})["nodes"], 0);
    EXPECT_EQ(json("perft gomoku --depth 1 --moves", {"a1 resign"})["nodes"], 0);
}

TEST_F(Commands, BestRepeatsWithItsSeedAndIsWhatATablePlays) {
    const std::string action = json("best robot-pigs --level 1 --seed 5")["action"];
    EXPECT_EQ(run("best robot-pigs --level 1 --seed 5").out, action + "\n");
    EXPECT_NE(run("best robot-pigs --level 1 --seed 6").out, action + "\n");
    EXPECT_THAT(
        run("play robot-pigs --seed 5 --seat 1 --seat human", {}, "back,back,back,back,back").out,
        HasSubstr("Computer: " + action));
}

TEST_F(Commands, BenchMeasuresRulesAndSearch) {
    clock = [now = Duration{}]() mutable { return now += Duration(20); };
    const Json speeds = json("bench robot-pigs");
    ASSERT_EQ(speeds.size(), 1);
    EXPECT_GT(speeds[0]["actions_per_second"], speeds[0]["games_per_second"]);
    EXPECT_GT(speeds[0]["nodes_per_second"], 0);
}

TEST(BoardText, HasLabelsAndNotes) {
    EXPECT_EQ(board_text({.rows = {"x.", ".o"}, .notes = {say("a note")}}),
              "    a b\n 1  x .\n 2  . o\na note\n");
}

TEST(BoardText, ThirtyColumnsFitATerminal) {
    const std::string text = position_text(played("gomoku", "size=30", "ad30").now().observe({}));
    const auto lines = split(text, '\n');
    for (const std::string_view line : lines) EXPECT_LT(line.size(), 80);
    const std::size_t column = lines[31].find('x');
    ASSERT_NE(column, std::string::npos);
    EXPECT_THAT((std::array{lines[0][column], lines[1][column]}), ElementsAre('3', '0'));
    EXPECT_THAT(words(lines[31]), Contains("ad").Times(2));
}

class Program : public Commands {
protected:
    /// Runs the real parlour-cli after the shell words in `before`.
    Ran shell(const std::string& before, const std::string& arguments) {
        const std::string line = "cd " + engines::shell_word(folder.path().string()) + " && " +
                                 before + " XDG_DATA_HOME=\"$PWD\" " +
                                 engines::shell_word(PARLOUR_CLI) + " " + arguments + " >out 2>err";
        const int status = std::system(line.c_str());
        return {WEXITSTATUS(status), contents_of(folder / "out"), contents_of(folder / "err")};
    }
};

TEST_F(Program, KeepsResultsAndErrorsApart) {
    const Ran good = shell("", "perft gomoku --depth 1 --json");
    EXPECT_EQ(good.status, 0);
    EXPECT_EQ(Json::parse(good.out)["nodes"], 361);
    const Ran bad = shell("", "show chess");
    EXPECT_EQ(bad.status, 2);
    EXPECT_EQ(bad.out, "");
    EXPECT_THAT(bad.err, HasSubstr("'chess'"));
}

TEST_F(Program, PlaysFromAPipeAndAutosavesInTheDataFolder) {
    EXPECT_EQ(shell("echo c3 |", "play gomoku --theme dark --language fr").status, 0);
    EXPECT_THAT(moves_of(saved("parlour/terminal/gomoku.parlour")), StartsWith("c3 "));
}

TEST_F(Program, LinksNoGuiLibrary) {
    const std::string libraries = shell("LD_TRACE_LOADED_OBJECTS=1", "").out;
    EXPECT_THAT(libraries, HasSubstr("libc.so"));
    EXPECT_THAT(libraries, testing::Not(testing::ContainsRegex("Qt6Gui|Qt6Widgets|libX11|SDL")));
}

}  // namespace
}  // namespace parlour::test

#include <gmock/gmock.h>

#include "cli/run_cli.h"
#include "cli/terminal/dialogue.h"
#include "engines/process/command.h"
#include "formats/save_file.h"

namespace parlour::test {
namespace {

namespace fs = std::filesystem;
using testing::AllOf;
using testing::ContainsRegex;
using testing::HasSubstr;
using testing::Not;

constexpr std::string_view two_people = "gomoku --set size=5 --seat human --seat human";

/// Input that is made up only when the program asks for it, so a test can act in between.
class Typist : public std::streambuf {
public:
    explicit Typist(std::vector<std::function<std::string()>> lines) : lines_(std::move(lines)) {}

private:
    int_type underflow() override {
        if (next_ == lines_.size()) return traits_type::eof();
        line_ = lines_[next_++]() + '\n';
        setg(line_.data(), line_.data(), line_.data() + line_.size());
        return line_.front();
    }

    std::vector<std::function<std::string()>> lines_;
    std::size_t next_ = 0;
    std::string line_;
};

class Play : public testing::Test, public Cli {
protected:
    std::string play(std::string_view arguments, const std::string& input) {
        const Ran ran = run("play " + std::string(arguments), {}, input);
        EXPECT_EQ(ran.status, 0);
        EXPECT_EQ(ran.err, "");
        return ran.out;
    }

    std::string play_live(std::vector<std::function<std::string()>> lines) {
        Typist typist(std::move(lines));
        std::istream in(&typist);
        return run("play " + std::string(two_people), {}, in).out;
    }

    static History game_in(const fs::path& path) { return History(read_save(contents_of(path))); }
    static std::string top_row(const fs::path& path) { return rows_of(game_in(path)).front(); }

    fs::path autosave = folder / "data/terminal/gomoku.parlour";
    fs::path previous = folder / "data/terminal/gomoku.previous.parlour";
};

TEST_F(Play, TwoPeoplePlayToTheEnd) {
    EXPECT_THAT(
        play(two_people,
             "\xef\xbb\xbf"
             "A1\r\n\n b1 \na2\nb2\na3\nb3\na4\nb4\na5"),
        AllOf(HasSubstr("Player 2's turn"), HasSubstr(" a  x x x x x\n"),
              HasSubstr("Player 1 wins"), Not(HasSubstr("Sorry")), Not(HasSubstr("To continue"))));
}

TEST_F(Play, ExitLeavesAtEveryPromptAsQuitDoes) {
    EXPECT_THAT(play("", "Exit\ngomoku\n"),
                AllOf(Not(HasSubstr("Sorry")), Not(HasSubstr("Seat 1"))));
    play(two_people, "a1\npause\nexit\nb1\n");
    EXPECT_EQ(game_in(autosave).depth(), 1);
}

TEST_F(Play, ARefusedMoveSaysWhyAndAsksAgain) {
    EXPECT_THAT(play(two_people, "a1\na1\nz9\n1:a2\na2\n"),
                AllOf(ContainsRegex("Sorry, a1 .*taken"), HasSubstr("z9 is off the board"),
                      HasSubstr("not your turn")));
    EXPECT_EQ(top_row(autosave), "xo...");
}

TEST_F(Play, UndoGoesBackPastTheComputersReply) {
    EXPECT_THAT(play("gomoku", "undo\nredo\na1\nundo\n"),
                AllOf(HasSubstr("nothing to undo"), HasSubstr("nothing to redo")));
    EXPECT_EQ(game_in(autosave).depth(), 0);
    play(autosave.string(), "redo\n");
    EXPECT_EQ(game_in(autosave).depth(), 2);
}

TEST_F(Play, HelpAndMovesExplain) {
    EXPECT_THAT(play(two_people, "a1\nHELP\nmoves\n"),
                AllOf(HasSubstr("Black starts"), HasSubstr("save FILE"), Not(HasSubstr("**")),
                      HasSubstr("So far: a1\nYou may play: a2 ")));
    EXPECT_THAT(play("robot-pigs", "moves\n"), HasSubstr("too many moves to list"));
}

TEST_F(Play, ResigningLoses) {
    EXPECT_THAT(play("gomoku", "resign\n"), HasSubstr("Computer wins"));
}

TEST_F(Play, ComputersPlayEachOtherWithNoInput) {
    play("gomoku --set size=5 --seat random --seat 1", "");
    EXPECT_TRUE(game_in(autosave).now().over());
}

TEST_F(Play, PauseStopsTheClock) {
    Duration now{};
    clock = [&now] { return now; };
    const auto after = [&now](int seconds, const char* line) {
        return [&now, seconds, line] {
            now += std::chrono::seconds(seconds);
            return line;
        };
    };
    EXPECT_THAT(play_live({after(5, "pause"), after(60, ""), after(2, "a1")}),
                HasSubstr("Time: Player 1 0:07, Player 2 0:00"));
}

TEST_F(Play, SaveAsksBeforeItReplacesAFile) {
    const std::string save = "save \"" + (folder / "My Game").string() + "\"\n";
    EXPECT_THAT(play(two_people, "save\na1\n" + save + "a2\n" + save + "\n"),
                AllOf(HasSubstr("needs a file's name"), HasSubstr("Replace it?")));
    EXPECT_EQ(top_row(folder / "My Game.parlour"), "x....");
    play(two_people, "a5\n" + save + "y\n");
    EXPECT_EQ(top_row(folder / "My Game.parlour"), "....x");
}

TEST_F(Play, RefusesARealTimeGameAndAnEndlessLine) {
    EXPECT_EQ(run("play bomber").status, 2);
    EXPECT_THAT(run("play bomber").err, HasSubstr("real time"));
    EXPECT_THAT(run("play gomoku", {}, std::string(20'000, 'a')).err, HasSubstr("longer than"));
}

TEST_F(Play, AsksWhichGame) {
    EXPECT_THAT(play("", "0\nchess\nbomber\nMinesweeper\n"),
                AllOf(HasSubstr("numbers go from 1"), HasSubstr("no game 'chess'"),
                      HasSubstr("real time"), HasSubstr("Minesweeper (")));
    EXPECT_THAT(play("", ""), Not(HasSubstr("Seat 1")));
}

TEST_F(Play, ASecretActionIsClearedBeforeTheNextPersonLooks) {
    terminal = true;
    const std::string out =
        play("robot-pigs --seat human --seat human", "\nback,back,back,back,back\n\nmoves\nquit\n");
    EXPECT_THAT(out, ContainsRegex("> \x1b.*Player 1: sealed.*Only Player 2 may look"));
    EXPECT_THAT(out, Not(HasSubstr("back,back,back,back,back")));
}

TEST_F(Play, SecretActionsAreToldOnceAllAreIn) {
    const std::string out = play("robot-pigs --seat human --seat human",
                                 "back,back,back,back,back\nleft,left,left,left,left\n");
    EXPECT_THAT(out, HasSubstr("Player 1: back,back,back,back,back\nPlayer 2: left,"));
    EXPECT_THAT(out, Not(HasSubstr("\x1b")));
}

TEST_F(Play, EachMoveIsOnDiskBeforeTheNextPrompt) {
    std::string seen;
    const std::string out = play_live({[] { return "a1"; },
                                       [&] {
                                           seen = top_row(autosave);
                                           return "quit";
                                       }});
    EXPECT_EQ(seen, "x....");
    EXPECT_THAT(out, HasSubstr("parlour-cli play " + autosave.string()));
}

TEST_F(Play, AnAutosaveContinuesAndStaysFitForRanking) {
    play(two_people, "a1\n");
    play(autosave.string(), "a2\n");
    EXPECT_THAT(play("", "1\n\na3\n"), HasSubstr("Continue your unfinished game?"));
    EXPECT_EQ(top_row(autosave), "xox..");
    EXPECT_TRUE(game_in(autosave).record().fresh);
    EXPECT_FALSE(fs::exists(previous));
}

TEST_F(Play, ANewGameKeepsTheUnfinishedOne) {
    play(two_people, "a1\n");
    play(two_people, "quit\n");
    EXPECT_EQ(top_row(autosave), "x....");

    EXPECT_THAT(play(two_people, "a5\n"), HasSubstr(previous.string()));
    EXPECT_EQ(top_row(previous), "x....");
    EXPECT_EQ(top_row(autosave), "....x");

    play(previous.string(), "a2\n");
    EXPECT_EQ(top_row(previous), "x....");
    EXPECT_EQ(top_row(folder / "data/terminal/gomoku.previous-2.parlour"), "....x");
    EXPECT_EQ(top_row(autosave), "xo...");
}

TEST_F(Play, AFinishedGameIsNeitherOfferedNorKept) {
    play(two_people, "resign\n");
    EXPECT_THAT(play("", "gomoku\na1\n"), Not(HasSubstr("Continue")));
    EXPECT_FALSE(fs::exists(previous));
}

TEST_F(Play, AGameInAnotherTerminalIsNotOverwritten) {
    play_live({[] { return "a1"; },
               [&] {
                   play(two_people, "a5\n");
                   return "a2";
               }});
    EXPECT_EQ(top_row(autosave), "xo...");
    EXPECT_EQ(top_row(folder / "data/terminal/gomoku-2.parlour"), "....x");
    EXPECT_FALSE(fs::exists(previous));
}

TEST_F(Play, ADamagedAutosaveIsKeptAside) {
    put_file(autosave, "{\"form");
    EXPECT_THAT(run("play", {}, "gomoku\na1\n").err, HasSubstr("gomoku.damaged.parlour"));
    EXPECT_EQ(contents_of(folder / "data/terminal/gomoku.damaged.parlour"), "{\"form");
    EXPECT_EQ(game_in(autosave).depth(), 2);
}

TEST_F(Play, AFailingAutosaveWarnsOnceAndPlayGoesOn) {
    put_file(folder / "data", "a file where the folder should be");
    const Ran ran = run("play " + std::string(two_people), {}, "a1\na2\na3\n");
    EXPECT_EQ(ran.status, 0);
    EXPECT_THAT(ran.out, AllOf(HasSubstr("x o x . ."), Not(HasSubstr("is saved"))));
    EXPECT_THAT(ran.err, HasSubstr("cannot autosave"));
    EXPECT_EQ(std::ranges::count(ran.err, '\n'), 1);
}

/// With only the opening's nine cells safe, the first move wins.
constexpr std::string_view sure_win = "minesweeper --set width=5 --set height=5 --set mines=16";

TEST_F(Play, ARankedWinAsksForANameAndShowsTheTopTen) {
    clock = frozen_clock();
    EXPECT_THAT(play(sure_win, "c3\nAda {0}\x1b\n"), ContainsRegex(R"(\* +1\..* Ada \{0\}\?)"));
    EXPECT_THAT(play(sure_win, "c3\n\n"), ContainsRegex(R"(\* +2\..* Ada)"));
    EXPECT_THAT(play(sure_win, "c3\n-\n"), ContainsRegex(R"(\* +3\..*  -)"));
    for (int place = 4; place <= 10; ++place) play(sure_win, "c3\n");
    EXPECT_THAT(play(sure_win, "c3\n"), AllOf(HasSubstr(" 10. "), Not(HasSubstr("Your name"))));
}

TEST_F(Play, ASeededOrReopenedWinIsNotRanked) {
    const auto unranked = AllOf(HasSubstr("You win"), Not(HasSubstr("Top ten")));
    EXPECT_THAT(play(std::string(sure_win) + " --seed 1", "c3\n"), unranked);
    play(sure_win, "c3\n");
    EXPECT_THAT(play((folder / "data/terminal/minesweeper.parlour").string(), ""), unranked);
}

TEST_F(Play, AHintKeepsTheGameOutOfTheTopTen) {
    EXPECT_THAT(play(sure_win, "hint\nc3\n"),
                AllOf(HasSubstr("is safe"), HasSubstr("will not enter the top ten"),
                      HasSubstr("You win"), Not(HasSubstr("Top ten"))));
}

TEST_F(Play, ATopTenThatCannotBeWrittenIsOnlyAWarning) {
    fs::create_directories(folder / "data/scores.sqlite");
    const Ran ran = run("play " + std::string(sure_win), {}, "c3\n");
    EXPECT_EQ(ran.status, 0);
    EXPECT_THAT(ran.err, HasSubstr("top ten"));
}

TEST(ShellWord, QuotesWhatAShellWouldRead) {
    EXPECT_EQ(engines::shell_word("/home/Ada/a-1.parlour"), "/home/Ada/a-1.parlour");
    EXPECT_EQ(engines::shell_word("Ada's $HOME"), R"('Ada'\''s $HOME')");
}

}  // namespace
}  // namespace parlour::test

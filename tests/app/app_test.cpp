#include <fstream>

#include <QDeadlineTimer>
#include <QProcess>
#include <QThread>
#include <gmock/gmock.h>

#include "store/game_files.h"
#include "support/files.h"
#include "support/games.h"

namespace parlour::test {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

constexpr int long_while_ms = 60'000;

/// A program that ends with this object.
class Program : public QProcess {
public:
    Program(const QProcessEnvironment& environment, const QString& program, const QString& words) {
        setProcessEnvironment(environment);
        start(program, splitCommand(words));
    }
    Program(const Program&) = delete;
    Program& operator=(const Program&) = delete;
    ~Program() override {
        terminate();
        waitForFinished();
    }
};

class App : public testing::Test {
protected:
    struct Ran {
        int status;
        std::string out;
        std::string err;
    };

    App() {
        environment_.insert("PATH", qEnvironmentVariable("PATH"));
        environment_.insert("HOME", folder.path().c_str());
        environment_.insert("XDG_RUNTIME_DIR", folder.path().c_str());
        environment_.insert("LANG", "C.UTF-8");
        std::filesystem::permissions(folder.path(), std::filesystem::perms::owner_all);
    }

    [[nodiscard]] Ran run(const QString& program, const QString& words) const {
        Program process(environment_, program, words);
        EXPECT_TRUE(process.waitForFinished(long_while_ms)) << program.toStdString();
        return {process.exitCode(), process.readAllStandardOutput().toStdString(),
                process.readAllStandardError().toStdString()};
    }

    void start_display() {
        display_.emplace(environment_, "Xvfb", "-displayfd 1 -noreset -screen 0 1400x1000x24");
        ASSERT_TRUE(display_->waitForReadyRead(long_while_ms));
        environment_.insert("DISPLAY", ":" + display_->readLine().trimmed());
    }

    void start(const QString& words) { app.emplace(environment_, PARLOUR_APP, words); }

    /// Returns when the window has the keyboard. It is at the top left of the screen.
    void launch(const QString& words) {
        start(words);
        xdotool(
            "search --sync --onlyvisible --name \"– Parlour\" windowmove 0 0 windowfocus --sync");
    }

    void xdotool(const QString& words) const { ASSERT_EQ(run("xdotool", words).status, 0); }

    [[nodiscard]] std::vector<std::string> autosaved(const std::string& game) const {
        const Record record =
            open_game(folder / (".local/share/parlour/autosave/" + game + ".parlour"));
        std::vector<std::string> actions;
        for (const NodeId node : record.tree.path_to(record.current)) {
            actions.push_back(record.tree.step(node).text);
        }
        return actions;
    }

    [[nodiscard]] static bool eventually(const std::function<bool()>& condition) {
        for (const QDeadlineTimer end(long_while_ms); !end.hasExpired(); QThread::msleep(20)) {
            if (condition()) return true;
        }
        return false;
    }

    ScratchFolder folder;

private:
    QProcessEnvironment environment_;
    std::optional<Program> display_;

protected:
    std::optional<Program> app;  // After the display, so that it goes first.
};

TEST_F(App, TellsItsVersionAndAnyMistakeWithNoDisplay) {
    EXPECT_THAT(run(PARLOUR_APP, "--version").out, StartsWith("parlour "));
    EXPECT_THAT(run(PARLOUR_APP, "--help").out, HasSubstr("--screenshot"));
    const std::vector<std::pair<const char*, const char*>> mistakes{
        {"chess", "'chess'"},
        {"gomoku --set size=99", "from 5 to 30"},
        {"gomoku --moves \"a1 a1\"", "action 2, 'a1'"},
        {"gomoku --seat 7", "a level from 1 to 6"},
        {"--seat 1", "needs a game"},
        {"--theme pink", "light or dark"},
        {"--window 5x5", "--window must be from"},
        {"--frobnicate", "frobnicate"},
        {"missing.parlour", "cannot open missing.parlour"},
        {"gomoku", "there is no display"}};
    for (const auto& [words, complaint] : mistakes) {
        const Ran ran = run(PARLOUR_APP, words);
        EXPECT_EQ(ran.status, 2) << words;
        EXPECT_THAT(ran.err, HasSubstr(complaint));
        EXPECT_EQ(std::ranges::count(ran.err, '\n'), 1) << ran.err;
    }
}

TEST_F(App, TakesAScreenshotAndTouchesNoUserData) {
    const auto file = folder / "picture.png";
    const Ran ran =
        run(PARLOUR_APP, QString("morris --window 800x600 --screenshot ") + file.c_str());
    ASSERT_EQ(ran.status, 0) << ran.err;
    // A PNG's width and height follow its first 16 bytes.
    EXPECT_EQ(QByteArray::fromStdString(contents_of(file)).mid(16, 8).toHex(), "0000032000000258");
    EXPECT_FALSE(exists(folder / ".local"));
    EXPECT_FALSE(exists(folder / ".config"));
}

TEST_F(App, AGameSurvivesKillNine) {
    start_display();
    launch("gomoku --seat human --seat human");
    xdotool("mousemove 300 300 click 1 mousemove 400 400 click 1");
    ASSERT_TRUE(eventually([&] { return autosaved("gomoku").size() == 2; }));
    const auto before = autosaved("gomoku");
    app->kill();
    app->waitForFinished();

    launch("");
    xdotool("mousemove 500 500 click 1");
    ASSERT_TRUE(eventually([&] { return autosaved("gomoku").size() == 3; }));
    EXPECT_EQ(autosaved("gomoku")[0], before[0]);
    EXPECT_EQ(autosaved("gomoku")[1], before[1]);
}

TEST_F(App, OpensAFileForAFileManagerAndAsksOrComplainsInTheWindow) {
    start_display();
    std::ofstream(folder / "one.sgf") << "(;GM[1]SZ[9];B[ee])";
    std::ofstream(folder / "two.sgf") << "(;GM[1]SZ[9];B[ee])(;GM[1]SZ[9];B[cc])";
    std::ofstream(folder / "bad.sgf") << "(;GM[1]SZ[9];B[ee";
    const auto shown = [&](const QString& title) {
        const Ran found = run("xdotool", "search --onlyvisible --name \"" + title + "\"");
        return std::ranges::count(found.out, '\n');
    };

    launch(QString("--open ") + (folder / "one.sgf").c_str());
    EXPECT_EQ(shown("^Go .* Parlour$"), 1);
    start(QString("--open ") + (folder / "two.sgf").c_str());
    EXPECT_TRUE(eventually([&] { return shown("^Choose a game") == 1; }));
    start(QString("--open ") + (folder / "bad.sgf").c_str());
    // The gallery, and the complaint before it.
    EXPECT_TRUE(eventually([&] { return shown("^Parlour$") == 2; }));
}

TEST_F(App, TheKeysInWasdsPlacesSteerOnAFrenchKeyboard) {
    start_display();
    ASSERT_EQ(run("setxkbmap", "fr").status, 0);
    launch("bomber --set size=30 --set enemies=1 --seed 1");
    // Keys do nothing during the countdown, and a real-time game is saved every few seconds.
    ASSERT_TRUE(eventually([&] {
        xdotool("key z key q");
        return autosaved("bomber").size() > 8;
    }));
    std::set<std::string> inputs;
    for (const std::string& action : autosaved("bomber")) inputs.insert(action);
    EXPECT_THAT(inputs, testing::ElementsAre("left", "tick", "up"));
}

}  // namespace
}  // namespace parlour::test

#include <QApplication>
#include <QLabel>
#include <QMenuBar>
#include <QTextBlock>
#include <QTextBrowser>

#include "coach/help_page.h"
#include "desktop/board/position_board.h"
#include "desktop/learn/lesson_page.h"
#include "desktop/learn/puzzle_page.h"
#include "desktop/window.h"
#include "scene/presses.h"
#include "support/every_game.h"

namespace parlour::test {
namespace {

using namespace std::chrono_literals;
using testing::HasSubstr;

class Learning : public Window {
protected:
    /// Null if none is showing.
    [[nodiscard]] desktop::ExercisePage* page() const {
        for (auto* found : window().findChildren<desktop::ExercisePage*>()) {
            if (found->isVisible()) return found;
        }
        return nullptr;
    }
    [[nodiscard]] desktop::PositionBoard& own_board() const {
        return *page()->findChild<desktop::PositionBoard*>();
    }
    [[nodiscard]] std::vector<std::string> rows() const {
        return own_board().seen().sight->text_board().rows;
    }
    [[nodiscard]] bool says(const std::string& text) const {
        return eventually([&] { return text_in(*page()).find(text) != std::string::npos; });
    }

    /// Clicks where a person would.
    void play(const std::string& action) {
        QApplication::processEvents();
        desktop::PositionBoard& board = own_board();
        const auto presses =
            scene::presses_for(find_game(page()->game()->id).view, board.seen(), {}, action);
        ASSERT_FALSE(presses.empty()) << action;
        for (const scene::Rect box : presses) {
            click_at(board, board.viewport().to_logical(box.centre()).toPoint(),
                     action.starts_with("flag:") ? Qt::RightButton : Qt::LeftButton);
        }
    }
    void hurry() {
        while (page()->playing_out()) press(window(), Qt::Key_Space);
    }
    void wait_for_turn() {
        ASSERT_TRUE(eventually([this] {
            hurry();
            return own_board().seen().viewer_to_move();
        }));
    }

    void open_puzzle(const std::string& game) {
        launch();
        window().open_page(
            std::make_unique<desktop::PuzzlePage>(window(), find_game(game), QDate(2027, 1, 1)));
        wait_for_turn();
    }
    static coach::Puzzle puzzle_of(const std::string& game) {
        return coach::find_puzzle(find_game(game).model, 2027y / 1 / 1).value();
    }
};

class LearningAnyGame : public Learning, public testing::WithParamInterface<std::string> {};

TEST_P(LearningAnyGame, ItsHelpShowsEachPictureWithItsCaption) {
    launch(QString::fromStdString(GetParam()));
    answering(
        [&] { key(Qt::Key_F1); }, {[](QWidget& dialog) {
            const QTextDocument& document = *dialog.findChild<QTextBrowser*>()->document();
            for (const auto& part : coach::read_help(help_text(find_game(GetParam()).model))) {
                const auto* picture = std::get_if<coach::HelpPicture>(&part);
                if (picture == nullptr) continue;
                QTextCursor caption = document.find(QString::fromUtf8(picture->caption));
                ASSERT_FALSE(caption.isNull()) << picture->caption;
                EXPECT_EQ(caption.block().previous().text(),
                          QChar(QChar::ObjectReplacementCharacter));
            }
            EXPECT_THAT(text_in(dialog), Not(HasSubstr("caption:")));
        }});
}

TEST_P(LearningAnyGame, ItsLessonIsPlayedByClicksAndEndsInAGame) {
    const GameModel& game = find_game(GetParam()).model;
    launch(QString::fromStdString(GetParam()));
    const bool offered =
        item_of(*item_of(*window().menuBar(), "Coach").menu(), "Learn to play").isEnabled();
    ASSERT_EQ(offered, !coach::lesson_text(game).empty());
    if (!offered) return;
    choose({"Coach", "Learn to play"});
    const coach::Lesson lesson = coach::read_lesson(coach::lesson_text(game));
    for (const coach::LessonStep& step : lesson.steps) {
        for (coach::LessonAttempt model(game, step); !model.finished();) {
            ASSERT_EQ(label("task"), english(model.task().prompt));
            play(model.right_move());
            hurry();
            ASSERT_EQ(label("feedback"), english(model.play(model.right_move()).remark));
            EXPECT_EQ(rows(), model.now().observe(spectator).sight->text_board().rows);
        }
        key(Qt::Key_Return);
    }
    EXPECT_THAT(text_in(*page()), HasSubstr(english(lesson.farewell)));
    key(Qt::Key_Return);
    EXPECT_EQ(page(), nullptr);
    for (const Player& player : table().players()) {
        EXPECT_TRUE(player.is_person() || player.level == 1);
    }
}

INSTANTIATE_TEST_SUITE_P(Catalog, LearningAnyGame, testing::ValuesIn(game_ids()), name_by_game);

TEST_F(Learning, TheHelpOffersTheLessonAndEscapeLeavesIt) {
    launch("morris --seat human --seat human --moves d2");
    answering([&] { key(Qt::Key_F1); }, {button("Learn to play")});
    ASSERT_NE(page(), nullptr);
    EXPECT_EQ(label("status"), "Step 1 of 8");
    key(Qt::Key_Escape);
    EXPECT_EQ(page(), nullptr);
    EXPECT_THAT(moves(), testing::ElementsAre("d2"));
}

TEST_F(Learning, AWrongMoveIsAnsweredAndTakenBackAndTheRightOneCanBeShown) {
    launch("four-in-a-row");
    key(Qt::Key_L, Qt::ControlModifier);
    for (int step = 0; step < 3; ++step) click_button(*page(), "Skip");
    const auto before = rows();
    key(Qt::Key_1);
    ASSERT_TRUE(says("O completes the column"));
    EXPECT_TRUE(own_board().seen().outcome.has_value());
    wait_for_turn();
    EXPECT_EQ(rows(), before);

    click_button(*page(), "Show me");
    hurry();
    EXPECT_EQ(label("feedback"), "Safe again.");
    click_button(*page(), "Back");
    EXPECT_EQ(label("status"), "Step 3 of 7");
}

TEST_F(Learning, APuzzleTakesBackAWrongMoveAndIsSolvedByTheRightOnes) {
    const coach::Puzzle puzzle = puzzle_of("four-in-a-row");
    open_puzzle("four-in-a-row");
    EXPECT_EQ(label("task"), "Line up four within 4 moves, against any defence.");
    const auto start = rows();
    const auto legal = legal_of(History(puzzle.record));
    play(legal[legal[0] == puzzle.answer ? 1 : 0]);
    wait_for_turn();
    EXPECT_THAT(label("feedback"), HasSubstr("out of reach"));
    EXPECT_EQ(rows(), start);

    const auto line = coach::main_line(puzzle);
    for (std::size_t index = 0; index < line.size(); index += 2) {
        wait_for_turn();
        EXPECT_THAT(label("status"), HasSubstr(std::to_string(4 - index / 2) + " move"));
        play(line[index]);
    }
    EXPECT_TRUE(says("Solved!"));
    click_button(*page(), "Restart");
    EXPECT_EQ(rows(), start);
    click_button(*page(), "Earlier");
    wait_for_turn();
    EXPECT_NE(rows(), start);
}

TEST_F(Learning, APuzzleShowsItsAnswerWithoutCallingThatSolved) {
    open_puzzle("filler");
    for (int turn = 0; turn < 3; ++turn) {
        wait_for_turn();
        click_button(*page(), "Show me");
    }
    ASSERT_TRUE(eventually([this] {
        hurry();
        return label("status") == "The puzzle is finished";
    }));
    EXPECT_THAT(label("task"), HasSubstr("That is how it is done"));
}

TEST_F(Learning, APuzzleCanBeLeftWhileItIsLookedFor) {
    launch("go");
    choose({"Coach", "Daily puzzle"});
    key(Qt::Key_Escape);
    EXPECT_EQ(page(), nullptr);
    EXPECT_TRUE(eventually([this] {
        QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        return window().findChild<desktop::PuzzlePage*>() == nullptr;
    }));
}

}  // namespace
}  // namespace parlour::test

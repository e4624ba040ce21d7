#include <QLineEdit>
#include <QTableWidget>
#include <QTest>

#include "desktop/window.h"
#include "formats/save_file.h"
#include "games/minesweeper/laid.h"
#include "store/system.h"

namespace parlour::test {
namespace {

using Playing = Window;
using Cover = desktop::Presenter::Cover;
using testing::_;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;
using testing::SizeIs;

constexpr const char* two_people = " --seat human --seat human";

TEST_F(Playing, ANewcomerClicksGomokuAndTheComputerAnswers) {
    launch();
    EXPECT_EQ(label("status"), "Choose a game");
    click_button(window(), "Gomoku");
    EXPECT_EQ(label("status"), "Your turn");
    click("j10");
    EXPECT_EQ(label("status"), "Computer's turn");
    ASSERT_TRUE(reaches_move(2));
    EXPECT_EQ(label("status"), "Your turn");
}

TEST_F(Playing, AWinIsAnnouncedBesideTheBoardAndCanBeReviewed) {
    launch(QString("gomoku") + two_people);
    click("a1 b1 a2 b2 a3 b3 a4 b4 a5 b5");
    EXPECT_THAT(moves(), SizeIs(9));
    EXPECT_EQ(label("status"), "Player 1 wins: five in a row");
    click_button(window(), "Review");
    key(Qt::Key_Right);
    EXPECT_THAT(text_in(window()), HasSubstr("Move 1 of 9"));
    key(Qt::Key_Escape);
    click_button(window(), "Play again");
    EXPECT_THAT(moves(), IsEmpty());
}

TEST_F(Playing, ARefusedMoveSaysWhy) {
    launch(QString("gomoku") + two_people);
    click("c3 c3");
    EXPECT_THAT(moves(), ElementsAre("c3"));
    EXPECT_THAT(label("warning"), HasSubstr("c3"));
    EXPECT_EQ(label("status"), "Player 2's turn");
}

TEST_F(Playing, FastClicksNeverPlayForTheComputer) {
    launch("gomoku --seat human --seat 6");
    click("a1 a3 a5 a7 a9 c1 c3 c5 c7 c9");
    ASSERT_TRUE(reaches_move(2));
    const Record record = table().record();
    for (NodeId node = 1; node < record.tree.size(); ++node) {
        const Step& step = record.tree.step(node);
        EXPECT_EQ(step.seat, (node - 1) % 2);
        if (step.seat == 1) {
            EXPECT_GT(step.thought, Duration(100)) << "only the computer's own answer is held back";
        }
    }
}

TEST_F(Playing, UndoOrANewGameWhileTheComputerThinksDropsItsAnswer) {
    launch("gomoku --seat human --seat 1 --moves \"j10 a1\"");
    click("j11");
    key(Qt::Key_Z, Qt::ControlModifier);
    QTest::qWait(700);
    EXPECT_THAT(moves(), ElementsAre("j10", "a1"));

    launch("gomoku --seat human --seat 6");
    click("j10");
    answering([&] { key(Qt::Key_N, Qt::ControlModifier); }, {button("Abandon")});
    QTest::qWait(700);
    EXPECT_THAT(moves(), IsEmpty());
}

TEST_F(Playing, TheKeyboardAloneChoosesAGameAndPlaysIt) {
    launch();
    key(Qt::Key_Return);
    ASSERT_EQ(table().game().id, "gomoku");
    for (const Qt::Key next : {Qt::Key_Up, Qt::Key_Up, Qt::Key_Right, Qt::Key_Space}) key(next);
    EXPECT_EQ(moves().at(0), "i11");
}

TEST_F(Playing, AManMovesByTwoClicksOrByDragging) {
    launch(QString("morris --moves \"a1 d1 g1 a4 b4 c4 e4 f4 g4 g7 d7 a7 b2 d2 f2 b6 d6 f6\"") +
           two_people);
    click("d6 d5");
    const QPoint from = board().mapTo(&window(), place_of("d2"));
    const QPoint to = board().mapTo(&window(), place_of("d3"));
    QTest::mousePress(window().windowHandle(), Qt::LeftButton, {}, from);
    QTest::mouseMove(window().windowHandle(), to);
    QTest::mouseRelease(window().windowHandle(), Qt::LeftButton, {}, to);
    EXPECT_EQ(moves().at(18), "d6-d5");
    EXPECT_EQ(moves().at(19), "d2-d3");
}

TEST_F(Playing, PauseCoversTheBoardAndRefusesClicksAndKeys) {
    launch(QString("gomoku") + two_people);
    key(Qt::Key_P);
    EXPECT_THAT(label("status"), HasSubstr("Paused"));
    click("a1");
    EXPECT_THAT(moves(), IsEmpty());
    EXPECT_NE(window().childAt(board().mapTo(&window(), place_of("a1"))), &board());
    key(Qt::Key_Return);
    click("a1");
    EXPECT_THAT(moves(), ElementsAre("a1"));
}

TEST_F(Playing, TwoPeopleHandOverBetweenSecretMoves) {
    launch(QString("robot-pigs") + two_people);
    const auto write_program = [&] {
        for (int step = 0; step < 5; ++step) key(Qt::Key_1);
        key(Qt::Key_R);
    };
    EXPECT_THAT(text_in(window()), HasSubstr("Over to Player 1"));
    click_button(window(), "I am ready");
    write_program();
    EXPECT_THAT(moves(), ElementsAre("sealed"));
    EXPECT_THAT(text_in(window()), HasSubstr("Over to Player 2"));
    write_program();
    EXPECT_THAT(moves(), SizeIs(1)) << "no key goes through the cover";
    key(Qt::Key_Down);
    key(Qt::Key_Return);
    write_program();
    EXPECT_THAT(moves(), ElementsAre("forward,forward,forward,forward,forward", _));
}

TEST_F(Playing, ARealTimeGameCountsDownRunsAndPausesWithoutFocus) {
    launch("bomber --set size=30 --set enemies=1 --seed 1");
    EXPECT_EQ(presenter()->cover(), Cover::countdown);
    EXPECT_EQ(table().elapsed(), Duration{});
    ASSERT_TRUE(eventually([&] { return table().elapsed() > Duration{}; }));
    key(Qt::Key_Space);
    ASSERT_TRUE(eventually([&] { return label("prompt").starts_with("Keep out"); }));

    QWidget other;
    other.show();
    other.activateWindow();
    ASSERT_TRUE(eventually([&] { return !window().isActiveWindow(); }));
    EXPECT_EQ(label("status"), "Paused");
}

TEST_F(Playing, ResigningAndDrawingAskFirst) {
    launch(QString("gomoku") + two_people);
    answering([&] { choose({"Game", "Resign"}); }, {button("Cancel")});
    answering([&] { choose({"Game", "Offer a draw"}); }, {button("Play on")});
    EXPECT_THAT(label("remark"), HasSubstr("Player 2 declines"));
    answering([&] { choose({"Game", "Offer a draw"}); }, {button("Accept")});
    EXPECT_EQ(label("status"), "It is a draw: by agreement");

    key(Qt::Key_N, Qt::ControlModifier);
    answering([&] { choose({"Game", "Resign"}); }, {button("Resign")});
    EXPECT_EQ(label("status"), "Player 2 wins: by resignation");
}

TEST_F(Playing, TimeRunsOutWithNobodyTouchingAnything) {
    launch("gomoku --clock 300ms");
    ASSERT_TRUE(eventually([&] { return table().over(); }));
    EXPECT_EQ(label("status"), "Computer wins: time ran out");
}

class Sweeping : public Window {
protected:
    /// Uncovering a1 wins, and b1 loses.
    void resume_nearly_cleared(const std::string& opening = "e5") {
        put_file(data_folder() / "autosave/minesweeper.parlour",
                 write_save(laid({5, 5}, "b1 a2 b2", opening).record()));
        save_settings({.last_game = "minesweeper"}, config_folder() / "settings.json");
        launch();
    }
    [[nodiscard]] static std::vector<Score> top_ten() {
        return TopTens(data_folder()).best(find_game("minesweeper").model, std::nullopt);
    }
};

TEST_F(Sweeping, ARightClickFlagsAndAFlagGuardsItsCell) {
    resume_nearly_cleared();
    click("b1", Qt::RightButton);
    click("b1");
    EXPECT_THAT(moves(), ElementsAre("e5", "flag:b1"));
}

TEST_F(Sweeping, ALossOnTheSecondClickLeavesTheTopTenAlone) {
    resume_nearly_cleared();
    click("b1");
    EXPECT_THAT(label("status"), HasSubstr("You lose"));
    EXPECT_THAT(text_in(window()), Not(HasSubstr("top ten")));
    EXPECT_THAT(top_ten(), IsEmpty());
}

TEST_F(Sweeping, AWinAsksForANameAndRemembersIt) {
    resume_nearly_cleared();
    click("a1");
    // H and P are shortcuts too.
    for (const Qt::Key letter : {Qt::Key_H, Qt::Key_O, Qt::Key_P}) key(letter);
    answering([&] { key(Qt::Key_Return); }, {[](QWidget& list) {
                  EXPECT_EQ(list.findChild<QTableWidget*>()->item(0, 0)->text(), "hop");
              }});

    quit();
    resume_nearly_cleared("e4");
    click("a1");
    EXPECT_EQ(window().findChild<QLineEdit*>()->text(), "hop");
    click_button(window(), "Skip");
    EXPECT_THAT(top_ten(), SizeIs(2));
}

}  // namespace
}  // namespace parlour::test

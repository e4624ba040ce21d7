#include <QApplication>
#include <QTest>

#include "desktop/window.h"

namespace parlour::test {
namespace {

class Zooming : public Window {
protected:
    void SetUp() override {
        launch("gomoku --set size=30 --seat human --seat human --window 900x640");
    }

    void turn_wheel(QPoint place, QPoint notches, Qt::KeyboardModifiers modifiers = {}) const {
        QWheelEvent turn(place, board().mapToGlobal(place), {}, notches * 120, {}, modifiers,
                         Qt::NoScrollPhase, false);
        QApplication::sendEvent(&board(), &turn);
    }

    [[nodiscard]] bool shows(std::string_view cell) const {
        return board().rect().contains(place_of(cell));
    }
};

TEST_F(Zooming, TheWheelClosesInOnThePointerAndAClickLandsUnderIt) {
    const QPoint pointer = place_of("h8");
    const double whole = board().viewport().scale();
    turn_wheel(pointer, {0, 5}, Qt::ControlModifier);
    EXPECT_GT(board().viewport().scale(), 2.9 * whole);
    EXPECT_LE((place_of("h8") - pointer).manhattanLength(), 4);
    click_at(board(), pointer);
    EXPECT_THAT(moves(), testing::ElementsAre("h8"));
}

TEST_F(Zooming, KeysZoomWithinLimitsAndComeBackExactly) {
    const desktop::Viewport whole = board().viewport();
    key(Qt::Key_Minus, Qt::ControlModifier);
    EXPECT_EQ(board().viewport(), whole);
    key(Qt::Key_Plus, Qt::ControlModifier);
    EXPECT_GT(board().viewport().scale(), whole.scale());
    key(Qt::Key_Minus, Qt::ControlModifier);
    EXPECT_EQ(board().viewport(), whole);
    for (int step = 0; step < 40; ++step) key(Qt::Key_Equal, Qt::ControlModifier);
    EXPECT_NEAR(board().viewport().scale(), 3 * board().timeline().scene().natural_scale, 1);
    choose({"View", "Whole board"});
    EXPECT_EQ(board().viewport(), whole);
}

TEST_F(Zooming, ADragPansAndPlaysNothing) {
    board().zoom_by(5);
    const QPoint from = place_of("o15");
    QTest::mousePress(&board(), Qt::LeftButton, {}, from);
    QTest::mouseMove(&board(), from + QPoint(90, 50));
    QTest::mouseRelease(&board(), Qt::LeftButton, {}, from + QPoint(90, 50));
    EXPECT_LE((place_of("o15") - from - QPoint(90, 50)).manhattanLength(), 2);
    EXPECT_TRUE(moves().empty());
}

TEST_F(Zooming, TheWheelPansAsFarAsTheEdges) {
    board().zoom_by(5);
    EXPECT_FALSE(shows("a1"));
    turn_wheel({}, {99, 99});
    const QPointF corner = board().viewport().to_logical(
        {board().timeline().scene().bounds.x, board().timeline().scene().bounds.y});
    EXPECT_LE(corner.manhattanLength(), 2);
}

TEST_F(Zooming, TheViewFollowsTheCursor) {
    board().zoom_by(6);
    for (int step = 0; step < 20; ++step) {
        key(Qt::Key_Left);
        key(Qt::Key_Up);
    }
    key(Qt::Key_Return);
    ASSERT_EQ(moves().size(), 1);
    EXPECT_THAT(moves().front(), testing::StartsWith("a"));
    EXPECT_TRUE(shows(moves().front()));
}

TEST_F(Zooming, F11GivesTheWholeScreenAndTakesItBack) {
    key(Qt::Key_F11);
    EXPECT_TRUE(window().isFullScreen());
    key(Qt::Key_F11);
    EXPECT_FALSE(window().isFullScreen());
}

}  // namespace
}  // namespace parlour::test

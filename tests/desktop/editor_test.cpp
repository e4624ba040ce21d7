#include <QSpinBox>
#include <QTest>

#include "desktop/window.h"
#include "desktop/window/page.h"

namespace parlour::test {
namespace {

using testing::HasSubstr;

class SettingUp : public Window {
protected:
    void open(const QString& position) {
        launch(position);
        choose({"Coach", "Set up a position"});
    }
    [[nodiscard]] desktop::Page& page() const { return *window().findChild<desktop::Page*>(); }
    [[nodiscard]] desktop::BoardWidget& canvas() const {
        return *page().findChild<desktop::BoardWidget*>();
    }
    [[nodiscard]] QPoint point_of(std::string_view place) const {
        QApplication::processEvents();
        for (const scene::Target& target : canvas().timeline().scene().targets) {
            if (target.primary.text == place)
                return canvas().viewport().to_logical(target.box.centre()).toPoint();
        }
        throw std::runtime_error("There is no place " + std::string(place));
    }
    void touch(std::string_view place, Qt::MouseButton button = Qt::LeftButton) {
        click_at(canvas(), point_of(place), button);
    }
    [[nodiscard]] std::string edit() const { return page().record().value().tree.step(1).text; }
};

TEST_F(SettingUp, ItCountsAsHelpWithARankedGame) {
    open("filler");
    EXPECT_EQ(label("remark"), "With help, this game will not enter the top ten");
    EXPECT_TRUE(table().record().helped);
}

TEST_F(SettingUp, APositionIsClickedTogetherAndPlayed) {
    open("four-in-a-row --seat human --seat human");
    for (const char* place : {"a1", "b1", "c1", "g1"}) touch(place);
    touch("g6", Qt::RightButton);
    touch("d1");
    EXPECT_THAT(label("warning"), HasSubstr("would have won"));
    EXPECT_EQ(edit(), "x:a6 x:b6 x:c6 to-move:1");
    click_button(page(), "Play");
    EXPECT_FALSE(table().record().fresh);
    key(Qt::Key_4);
    EXPECT_TRUE(table().over());
    launch();
    EXPECT_TRUE(table().over());
}

TEST_F(SettingUp, ADragIsOneStroke) {
    open("gomoku --set size=9");
    QWindow* handle = window().windowHandle();
    const auto in_window = [&](const char* place) {
        return canvas().mapTo(&window(), point_of(place));
    };
    QTest::mousePress(handle, Qt::LeftButton, {}, in_window("a1"));
    for (const char* place : {"a2", "a3"}) QTest::mouseMove(handle, in_window(place));
    QTest::mouseRelease(handle, Qt::LeftButton, {}, in_window("a3"));
    QTest::mouseMove(handle, in_window("a4"));
    EXPECT_EQ(edit(), "x:a1 x:a2 x:a3 to-move:1");
    key(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_EQ(edit(), "to-move:1");
}

TEST_F(SettingUp, TheKeyboardIsEnough) {
    open("gomoku --set size=9");
    for (const Qt::Key pressed : {Qt::Key_2, Qt::Key_Right, Qt::Key_Right, Qt::Key_Space,
                                  Qt::Key_Tab, Qt::Key_Tab, Qt::Key_Down}) {
        key(pressed);
    }
    EXPECT_EQ(edit(), "o:e6 to-move:2");
    answering([&] { key(Qt::Key_Escape); }, {button("Cancel")});
    EXPECT_TRUE(page().isVisible());
    answering([&] { key(Qt::Key_Escape); }, {button("Leave")});
    EXPECT_TRUE(board().isVisible());
}

TEST_F(SettingUp, AFinishedPositionCannotBePlayed) {
    open("morris --seat human --seat human --moves d2");
    type_into(page().findChild<QSpinBox*>("hand-1"), "1\r");
    EXPECT_THAT(label("problem"), HasSubstr("only two men are left"));
    click_button(page(), "Play");
    EXPECT_TRUE(page().isVisible());
    touch("a1");
    EXPECT_EQ(edit(), "x:a1 x:d2 hand-1:1 to-move:2");
}

TEST_F(SettingUp, AnalysingComesBackToThePosition) {
    open("reversi");
    touch("a1");
    click_button(page(), "Analyse");
    EXPECT_FALSE(window().windowTitle().contains("set up"));
    EXPECT_EQ(window().current_record().value().tree.step(1).text, "x:a1 to-move:1");
    key(Qt::Key_Escape);
    EXPECT_TRUE(window().windowTitle().contains("set up"));
}

TEST_F(SettingUp, OpensForEveryBoardGame) {
    int games = 0;
    for (const Game& game : catalog()) {
        if (!game.model.edit_kit) continue;
        open(QString::fromUtf8(game.model.id));
        EXPECT_TRUE(page().record()) << game.model.id;
        ++games;
    }
    EXPECT_EQ(games, 10);
}

}  // namespace
}  // namespace parlour::test

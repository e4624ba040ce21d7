#include <QComboBox>
#include <QLineEdit>
#include <QMenuBar>

#include "core/version.h"
#include "desktop/look/appearance.h"
#include "desktop/look/theme.h"
#include "desktop/window.h"

namespace parlour::test {
namespace {

using Menus = Window;
using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

TEST_F(Menus, GameRunsFromNewToQuitAndHelpIsAtTheRightEdge) {
    launch("gomoku");
    QMenuBar& bar = *window().menuBar();
    const auto items = item_of(bar, "Game").menu()->actions();
    EXPECT_EQ(items.front()->text(), "&New");
    EXPECT_TRUE(items[items.size() - 2]->isSeparator());
    EXPECT_EQ(items.back()->text(), "&Quit");
    EXPECT_LT(bar.actionGeometry(&item_of(bar, "Settings")).right(), bar.width() / 2);
    EXPECT_GT(bar.actionGeometry(&item_of(bar, "Help")).right(), bar.width() - 20);
}

TEST_F(Menus, ControlXAndControlQQuit) {
    for (const Qt::Key letter : {Qt::Key_X, Qt::Key_Q}) {
        launch("gomoku --seat 6 --seat 6");
        key(letter, Qt::ControlModifier);
        EXPECT_FALSE(window().isVisible());
    }
}

TEST_F(Menus, HelpTellsOfTheGameAndOfParlour) {
    launch("morris");
    answering([&] { choose({"Help", "About the game"}); }, {[](QWidget& page) {
                  EXPECT_THAT(text_in(page), AllOf(HasSubstr("mill"), HasSubstr("Controls")));
              }});
    answering([&] { choose({"Help", "About Parlour"}); }, {[](QWidget& page) {
                  EXPECT_THAT(text_in(page),
                              AllOf(HasSubstr("The Parlour project"), HasSubstr(version()),
                                    HasSubstr(release_date())));
              }});
}

TEST_F(Menus, EachSettingShowsAtOnceAndIsRemembered) {
    launch("gomoku --seat human --seat human --moves \"a1 b1 a2 b2 a3 b3 a4 b4 a5\"");
    const std::vector<QStringList> settings{{"Cell labels"},
                                            {"Strike through the winning line"},
                                            {"Pieces", "Crosses and noughts"},
                                            {"Pieces", "Red and yellow"}};
    for (const QStringList& path : settings) {
        const scene::Scene before = board().timeline().scene();
        choose(QStringList("Settings") + path);
        EXPECT_NE(board().timeline().scene(), before) << path.back().toStdString();
    }
    choose({"Settings", "Theme", "Dark"});
    EXPECT_LT(board().grab().toImage().pixelColor(0, 0).lightness(), 60);
    const scene::Scene chosen = board().timeline().scene();

    desktop::apply_appearance({.theme = scene::Theme::light});
    launch();
    EXPECT_EQ(board().timeline().scene(), chosen);
    EXPECT_EQ(desktop::current_theme(), scene::Theme::dark);
}

TEST_F(Menus, StartsGivesBlackToTheProgramFromThenOn) {
    launch("gomoku");
    choose({"Settings", "Starts", "Program"});
    EXPECT_TRUE(reaches_move(1));
    launch("morris");
    EXPECT_EQ(people(table().players()), SeatSet{1});
}

TEST_F(Menus, TheNewGameDialogSetsOptionsSeatsAndTheClock) {
    launch("gomoku");
    const QSize window_for_19 = window().size();
    answering([&] { choose({"Game", "Options…"}); }, {[](QWidget& dialog) {
                  click_button(dialog, "Freestyle");
                  for (QWidget* field : dialog.findChildren<QWidget*>()) {
                      if (field->accessibleName() == "Name for seat 1") type_into(field, "<b>Ada");
                      if (field->accessibleName() == "Player in seat 2") type_into(field, "p");
                  }
                  type_into(dialog.findChild<QComboBox*>("time-limit"), "w");
                  type_into(dialog.findChild<QWidget*>("size"), "11");
                  click_button(dialog, "Start");
              }});
    EXPECT_EQ(table().options().text(), "size=11 five=or-more wrap=false");
    EXPECT_THAT(table().players(), ElementsAre(Player{.name = "<b>Ada"}, Player{}));
    EXPECT_EQ(time_limit_text(table().record().time_limit.value()), "5m+3s");
    EXPECT_EQ(label("status"), "<b>Ada's turn");
    EXPECT_LT(window().height(), window_for_19.height());
}

TEST_F(Menus, TheDialogCannotAskForTooManyMines) {
    launch("minesweeper --preset expert");
    answering([&] { choose({"Game", "Options…"}); }, {[](QWidget& dialog) {
                  click_button(dialog, "10 × 10");
                  type_into(dialog.findChild<QWidget*>("mines"), "500");
                  click_button(dialog, "Start");
              }});
    EXPECT_EQ(table().options().integer("mines"), 91);
}

TEST_F(Menus, AMaximisedWindowStaysSo) {
    launch("gomoku");
    window().showMaximized();
    key(Qt::Key_G, Qt::ControlModifier);
    click_button(window(), "Minesweeper");
    EXPECT_TRUE(window().isMaximized());
    EXPECT_THAT(moves(), IsEmpty());
}

}  // namespace
}  // namespace parlour::test

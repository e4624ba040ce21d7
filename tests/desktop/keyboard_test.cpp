#include <QAccessible>
#include <QApplication>
#include <QMenuBar>
#include <QPointer>
#include <QPushButton>
#include <QTableWidget>

#include "desktop/language/language.h"
#include "desktop/window.h"

namespace parlour::test {
namespace {

/// Of the menu and all below it.
std::vector<const QAction*> items_in(const QWidget& menu) {
    std::vector<const QAction*> items;
    for (const QAction* item : menu.actions()) {
        items.push_back(item);
        if (item->menu()) std::ranges::copy(items_in(*item->menu()), std::back_inserter(items));
    }
    return items;
}

void expect_own_mnemonics(const QWidget& menu) {
    std::map<QKeySequence, QString> owners;
    for (const QAction* item : menu.actions()) {
        if (item->menu()) expect_own_mnemonics(*item->menu());
        const QKeySequence key = QKeySequence::mnemonic(item->text());
        if (key.isEmpty()) continue;
        const auto [owner, is_first] = owners.emplace(key, item->text());
        EXPECT_TRUE(is_first) << qPrintable(owner->second) << " and " << qPrintable(item->text());
    }
}

/// Tab goes round the window, and each stop has a name and looks different for having the focus.
void expect_sound_tab_stops(QWidget& window) {
    std::set<QWidget*> stops;
    for (press(window, Qt::Key_Tab); stops.insert(window.focusWidget()).second;
         press(window, Qt::Key_Tab)) {
        QWidget& stop = *window.focusWidget();
        const QAccessibleInterface* told = QAccessible::queryAccessibleInterface(&stop);
        SCOPED_TRACE(qPrintable(window.windowTitle() + ": " + stop.metaObject()->className() + " " +
                                told->text(QAccessible::Name)));
        EXPECT_NE(told->text(QAccessible::Name), "");
        const QImage focused = stop.grab().toImage();
        stop.clearFocus();
        EXPECT_TRUE(stop.grab().toImage() != focused) << "the focus does not show";
        stop.setFocus(Qt::TabFocusReason);
    }
    for (QPushButton* button : window.findChildren<QPushButton*>()) {
        if (!button->isVisible() || !button->isEnabled() || button->isCheckable()) continue;
        EXPECT_TRUE(stops.contains(button) || !(button->focusPolicy() & Qt::TabFocus))
            << "Tab skips " << qPrintable(button->text());
    }
    EXPECT_GT(stops.size(), 1) << qPrintable(window.windowTitle());
}

class Keyboard : public Window {};

class AnyMenus : public Window, public testing::WithParamInterface<const char*> {
protected:
    ~AnyMenus() override { desktop::use_language(""); }
};

TEST_P(AnyMenus, NoTwoItemsShareAShortcutOrAMnemonic) {
    for (const char* game : {"go", "reversi", "minesweeper", "labyrinth"}) {
        launch(QString(game) + " --language " + GetParam());
        expect_own_mnemonics(*window().menuBar());
        key(Qt::Key_P);  // Pause changes its words.
        expect_own_mnemonics(*window().menuBar());
    }
    std::set<QKeySequence> taken;
    for (const QAction* item : items_in(*window().menuBar())) {
        for (const QKeySequence& keys : item->shortcuts())
            EXPECT_TRUE(taken.insert(keys).second) << qPrintable(keys.toString());
    }
    EXPECT_GT(taken.size(), 25);
}

INSTANTIATE_TEST_SUITE_P(Keyboard, AnyMenus, testing::Values("en", "fr", "hu", "pl", "ru"));

TEST_F(Keyboard, OnePageListsEveryShortcutOfTheMenus) {
    launch("gomoku");
    item_of(*item_of(*window().menuBar(), "Game").menu(), "Resign").setShortcut(Qt::Key_F9);
    QStringList rows;
    answering([&] { key(Qt::Key_Question, Qt::ControlModifier); }, {[&](QWidget& page) {
                  const auto* table = page.findChild<QTableWidget*>();
                  for (int row = 0; row < table->rowCount(); ++row)
                      rows << table->item(row, 0)->data(Qt::AccessibleTextRole).toString();
              }});
    for (const char* row : {"Resign: F9", "New: Ctrl+N, F2", "Mute: Ctrl+M", "Full screen: F11",
                            "Play at the cursor: Return, Space"}) {
        EXPECT_TRUE(rows.contains(row)) << row;
    }
}

TEST_F(Keyboard, EscapeDropsAHalfBuiltMoveBeforeItLeavesAPage) {
    launch("robot-pigs");
    key(Qt::Key_L, Qt::ControlModifier);
    const QPointer lesson = window().focusWidget();
    key(Qt::Key_1);
    key(Qt::Key_Escape);
    EXPECT_TRUE(lesson && lesson->isVisible());
    key(Qt::Key_Escape);
    EXPECT_TRUE(board().isVisible());
}

class AnyTheme : public Window, public testing::WithParamInterface<const char*> {
protected:
    void SetUp() override {
        launch(QString("reversi --seat human --seat human --moves \"d3 c3\" --theme ") +
               GetParam());
    }
};

TEST_P(AnyTheme, TheFocusShowsOnEveryPage) {
    expect_sound_tab_stops(window());
    for (const QStringList& page : {QStringList{"Coach", "Review"},
                                    {"Coach", "Learn to play"},
                                    {"Coach", "Set up a position"},
                                    {"Game", "History and statistics"}}) {
        choose(page);
        expect_sound_tab_stops(window());
        key(Qt::Key_Escape);
        ASSERT_TRUE(board().isVisible()) << qPrintable(page.back());
    }
    key(Qt::Key_G, Qt::ControlModifier);
    expect_sound_tab_stops(window());
}

TEST_P(AnyTheme, TheFocusShowsInEveryDialog) {
    launch(QString("minesweeper --theme ") + GetParam());
    for (const QStringList& dialog : {QStringList{"Game", "Options…"},
                                      {"Game", "Change players…"},
                                      {"Game", "Export…"},
                                      {"Game", "Top ten"},
                                      {"Settings", "Keys…"},
                                      {"Settings", "Engines…"},
                                      {"Network", "Host a game…"},
                                      {"Help", "About the game"},
                                      {"Help", "Keyboard shortcuts"}}) {
        answering([&] { choose(dialog); }, {expect_sound_tab_stops});
    }
}

INSTANTIATE_TEST_SUITE_P(Keyboard, AnyTheme, testing::Values("light", "dark"));

}  // namespace
}  // namespace parlour::test

#include <QComboBox>
#include <QTableView>

#include "desktop/window.h"
#include "desktop/window/page.h"
#include "store/history/archive.h"
#include "store/system.h"

namespace parlour::test {
namespace {

using testing::HasSubstr;

class HistoryPage : public Window {
protected:
    /// Wins against level 2.
    static void keep_wins(int count) {
        std::vector<Record> wins;
        wins.reserve(count);
        for (int seed = 0; seed < count; ++seed) {
            wins.push_back(played("four-in-a-row", "", "1 2 1 2 1 2 1", seed).record());
        }
        archive().keep_all(wins);
    }
    [[nodiscard]] static history::Archive archive() { return history::Archive(data_folder()); }
    void open() { key(Qt::Key_H, Qt::ControlModifier); }
    [[nodiscard]] desktop::Page& page() const { return *window().findChild<desktop::Page*>(); }
    [[nodiscard]] QTableView& rows() const {
        for (QTableView* view : page().findChildren<QTableView*>()) {
            if (view->isVisible()) return *view;
        }
        throw std::runtime_error("There is no table");
    }
};

TEST_F(HistoryPage, IsFriendlyWhileEmpty) {
    launch();
    open();
    EXPECT_THAT(text_in(page()), HasSubstr("No finished games yet"));
    type_into(page().findChild<QComboBox*>(), "Reversi");
    click_button(page(), "Play Reversi");
    EXPECT_EQ(table().game().id, "reversi");
}

TEST_F(HistoryPage, CountsAGameOnceHoweverOftenItEnds) {
    launch("gomoku --set size=9 --seat human --seat human");
    click("a1 b1 a2 b2 a3 b3 a4 b4 a5");
    key(Qt::Key_Z, Qt::ControlModifier);
    click("a5");
    EXPECT_EQ(archive().statistics("gomoku").totals.kept, 1);
    key(Qt::Key_Z, Qt::ControlModifier);
    click("h8 b5");
    open();
    EXPECT_EQ(label("status"), "2 finished games");
    EXPECT_THAT(text_in(page()), HasSubstr("1 practice game is not counted"));
}

TEST_F(HistoryPage, StartsTheLevelToTryNext) {
    keep_wins(3);
    launch();
    open();
    EXPECT_THAT(text_in(page()), HasSubstr("100%"));
    rows().setFocus();
    key(Qt::Key_Return);
    EXPECT_THAT(text_in(page()), HasSubstr("You have won 3 of your last 3 games at level 2"));
    click_button(page(), "Play level 3");
    EXPECT_EQ(table().game().id, "four-in-a-row");
    EXPECT_EQ(table().players()[1], Player::computer(3));
}

TEST_F(HistoryPage, ReadsMoreOfTheListAsItIsScrolled) {
    keep_wins(130);
    launch();
    open();
    click_button(page(), "Games");
    EXPECT_EQ(rows().model()->rowCount(), 100);
    rows().setFocus();
    key(Qt::Key_End, Qt::ControlModifier);
    EXPECT_TRUE(eventually([&] { return rows().model()->rowCount() == 130; }));
}

TEST_F(HistoryPage, DeletesOnlyWhenTheUserAgrees) {
    keep_wins(2);
    launch();
    open();
    click_button(page(), "Games");
    answering([&] { click_button(page(), "Delete…"); }, {button("Cancel")});
    EXPECT_EQ(rows().model()->rowCount(), 2);
    answering([&] { click_button(page(), "Delete…"); }, {button("Delete")});
    EXPECT_EQ(label("status"), "1 finished game");
    rows().setFocus();
    answering([&] { key(Qt::Key_Delete); }, {button("Delete")});
    EXPECT_THAT(text_in(page()), HasSubstr("No finished games yet"));
}

TEST_F(HistoryPage, ReopensAGameWithoutCountingItAgain) {
    keep_wins(1);
    launch();
    open();
    click_button(page(), "Games");
    rows().setFocus();
    key(Qt::Key_Return);
    EXPECT_EQ(window().current_record().value().tree.size(), 8);
    key(Qt::Key_Escape);
    EXPECT_EQ(label("status"), "1 finished game");
    EXPECT_EQ(archive().statistics("").totals.kept, 1);
}

TEST_F(HistoryPage, ExportsATable) {
    keep_wins(2);
    launch();
    open();
    click_button(page(), "Games");
    answering([&] { click_button(page(), "Export as CSV…"); }, {[&](QWidget& dialog) {
                  type_into(dialog.focusWidget(), (folder / "mine").c_str());
                  press(dialog, Qt::Key_Return);
              }});
    EXPECT_EQ(std::ranges::count(contents_of(folder / "mine.csv"), '\n'), 3);
}

TEST_F(HistoryPage, TroubleIsToldAndPlayGoesOn) {
    std::filesystem::create_directories(data_folder() / "history.sqlite");
    launch("gomoku --set size=9 --seat human --seat human");
    click("a1 b1 a2 b2 a3 b3 a4 b4 a5");
    EXPECT_TRUE(table().over());
    EXPECT_THAT(text_in(window()), HasSubstr("history.sqlite"));
    open();
    EXPECT_THAT(text_in(page()), HasSubstr("The history cannot be read"));
}

}  // namespace
}  // namespace parlour::test

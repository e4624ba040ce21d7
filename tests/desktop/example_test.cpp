#include <QComboBox>

#include "desktop/window.h"
#include "store/history/archive.h"
#include "store/system.h"

namespace parlour::test {
namespace {

class ExampleGame : public Window {};

TEST_F(ExampleGame, IsPlayedAndResumedButLeavesNoHistory) {
    launch("tic-tac-toe --seat human --seat human");
    click("a1 b1 a2");
    launch();
    click("b2 a3");
    EXPECT_TRUE(table().over());
    EXPECT_EQ(history::Archive(data_folder()).statistics("").totals.kept, 0);
    key(Qt::Key_H, Qt::ControlModifier);
    EXPECT_THAT(text_in(window()), testing::HasSubstr("No finished games yet"));
    EXPECT_EQ(label("warning"), "");
}

TEST_F(ExampleGame, IsNamedButNotListedWhenHosting) {
    launch("tic-tac-toe");
    answering([this] { choose({"Network", "Host a game…"}); }, {[](QWidget& dialog) {
                  const auto* games = field<QComboBox>(dialog, "Game");
                  EXPECT_EQ(games->currentIndex(), -1);
                  EXPECT_EQ(games->placeholderText(), "Tic-tac-toe");
                  EXPECT_EQ(games->findText("Tic-tac-toe"), -1);
                  click_button(dialog, "Cancel");
              }});
}

}  // namespace
}  // namespace parlour::test

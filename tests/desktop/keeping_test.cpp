#include <QLineEdit>

#include "desktop/window.h"
#include "store/game_files.h"
#include "store/system.h"

namespace parlour::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

/// Each test starts in a game of gomoku that is under way.
class Keeping : public Window {
protected:
    void SetUp() override {
        launch("gomoku --seat human --seat human");
        click("c3 d4");
    }

    [[nodiscard]] Answer file_named(const char* name) const {
        return [path = QString((folder / name).c_str())](QWidget& dialog) {
            type_into(dialog.findChild<QLineEdit*>("fileNameEdit"), path);
            press(dialog, Qt::Key_Return);
        };
    }
    static void cut_in_half(const std::filesystem::path& file) {
        std::filesystem::resize_file(file, std::filesystem::file_size(file) / 2);
    }
};

TEST_F(Keeping, NewAndRestartAskBeforeTheyDropAGame) {
    answering([&] { key(Qt::Key_N, Qt::ControlModifier); },
              {[](QWidget& question) { press(question, Qt::Key_Return); }});
    answering([&] { choose({"Game", "Restart"}); }, {button("Cancel")});
    EXPECT_THAT(moves(), ElementsAre("c3", "d4"));
    answering([&] { choose({"Game", "Restart"}); }, {button("Abandon")});
    EXPECT_THAT(moves(), IsEmpty());
}

TEST_F(Keeping, EachGameWaitsInTheGallery) {
    click_button(window(), "Gallery");
    click_button(window(), "Minesweeper");
    click("e5");
    launch();
    EXPECT_THAT(moves(), ElementsAre("e5"));
    click_button(window(), "Gallery");
    click_button(window(), "Gomoku");
    EXPECT_THAT(moves(), ElementsAre("c3", "d4"));
}

TEST_F(Keeping, AGameFromTheCommandLineShelvesTheOneUnderWay) {
    launch("gomoku");
    EXPECT_THAT(label("news"), HasSubstr("gomoku.previous.parlour"));
    EXPECT_EQ(open_game(data_folder() / "autosave/gomoku.previous.parlour").tree.size(), 3);
}

TEST_F(Keeping, ASavedGameOpensAgain) {
    answering([&] { key(Qt::Key_S, Qt::ControlModifier); }, {file_named("my game")});
    click("e5");
    answering([&] { key(Qt::Key_O, Qt::ControlModifier); },
              {file_named("my game.parlour"), button("Abandon")});
    EXPECT_THAT(moves(), ElementsAre("c3", "d4"));
}

TEST_F(Keeping, ADamagedFileGetsOneMessageAndTheGameGoesOn) {
    save_game(record_of("morris"), folder / "cut.parlour");
    cut_in_half(folder / "cut.parlour");
    answering([&] { key(Qt::Key_O, Qt::ControlModifier); },
              {file_named("cut.parlour"), [](QWidget& message) {
                   EXPECT_THAT(text_in(message), HasSubstr("cut.parlour: it is cut short"));
               }});
    click("e5");
    EXPECT_THAT(moves(), ElementsAre("c3", "d4", "e5"));
}

TEST_F(Keeping, ATruncatedAutosaveIsToldAndKeptAndTheRestIsIntact) {
    launch("minesweeper");
    quit();
    cut_in_half(data_folder() / "autosave/minesweeper.parlour");
    launch();
    EXPECT_THAT(label("news"), AllOf(HasSubstr("cut short"), HasSubstr("minesweeper.damaged")));
    EXPECT_TRUE(exists(data_folder() / "autosave/minesweeper.damaged.parlour"));
    click_button(window(), "Gomoku");
    EXPECT_THAT(moves(), ElementsAre("c3", "d4"));
}

TEST_F(Keeping, SoAreTruncatedSettings) {
    quit();
    cut_in_half(config_folder() / "settings.json");
    launch();
    EXPECT_THAT(label("news"), HasSubstr("settings.damaged.json"));
    EXPECT_TRUE(exists(config_folder() / "settings.damaged.json"));
    click_button(window(), "Gomoku");
    EXPECT_THAT(moves(), ElementsAre("c3", "d4"));
}

TEST_F(Keeping, WhenTheAutosaveFailsPlayGoesOnAndQuittingAsks) {
    std::filesystem::remove_all(data_folder());
    put_file(data_folder(), "a file where the folder should be");
    click("e5");
    EXPECT_THAT(label("news"), HasSubstr("Cannot autosave"));
    answering([&] { key(Qt::Key_Q, Qt::ControlModifier); }, {button("Cancel")});
    EXPECT_TRUE(window().isVisible());
    EXPECT_THAT(moves(), ElementsAre("c3", "d4", "e5"));
}

}  // namespace
}  // namespace parlour::test

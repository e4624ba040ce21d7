#include <QComboBox>
#include <QLineEdit>

#include "desktop/window.h"
#include "engines/programs.h"
#include "store/game_files.h"
#include "store/system.h"

namespace parlour::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

bool comes_to_say(const QWidget& widget, const char* text) {
    return eventually([&] { return text_in(widget).find(text) != std::string::npos; });
}

class Engines : public Window {
protected:
    /// As if the user had added it for go.
    void know(const std::string& name, const std::string& player) {
        Program program = parse_program(player).value();
        program.move_time = std::chrono::minutes(10);
        save_settings({.engines = {{name, "go", program}}}, config_folder() / "settings.json");
    }

    void give_seat_two_to_the_engine() {
        answering([&] { choose({"Game", "Change players…"}); }, {[](QWidget& dialog) {
                      type_into(field<QComboBox>(dialog, "Player in seat 2"), "Engine");
                      click_button(dialog, "OK");
                  }});
    }
};

TEST_F(Engines, OneIsAddedTestedSeatedAndBackAfterARestart) {
    launch("go");
    answering(
        [&] { choose({"Settings", "Engines…"}); }, {[](QWidget& dialog) {
            click_button(dialog, "Add");
            type_into(field<QLineEdit>(dialog, "Name"), "GNU Go");
            click_button(dialog, "OK");
            EXPECT_THAT(text_in(dialog), HasSubstr("The command is empty"));
            type_into(field<QLineEdit>(dialog, "Command"), "false");
            click_button(dialog, "Test");
            EXPECT_TRUE(comes_to_say(dialog, "GNU Go does not work: it exited with status 1"));
            type_into(field<QLineEdit>(dialog, "Command"), "gnugo --mode gtp --level 0");
            click_button(dialog, "Test");
            EXPECT_TRUE(comes_to_say(dialog, "It works"));
            click_button(dialog, "OK");
        }});
    answering([&] { choose({"Game", "Options…"}); }, {[](QWidget& dialog) {
                  type_into(field<QComboBox>(dialog, "Player in seat 2"), "Engine");
                  click_button(dialog, "Start");
              }});
    click("a1");
    EXPECT_TRUE(reaches_move(2));
    launch();
    EXPECT_EQ(table().players()[1].name, "GNU Go");
    click("j9");
    EXPECT_TRUE(reaches_move(4));
}

TEST_F(Engines, AFailureNamesTheEngineAndTheCause) {
    know("<b>Broken</b>", scripted("gtp", {"? no weights"}));
    launch("go --seat human --seat human --moves e5");
    give_seat_two_to_the_engine();
    ASSERT_TRUE(comes_to_say(window(), "could not move"));
    EXPECT_THAT(text_in(window()), AllOf(HasSubstr("<b>Broken</b>"), HasSubstr("no weights")));
    click_button(window(), "Try again");
    EXPECT_FALSE(table().paused());
}

TEST_F(Engines, ASilentOneLeavesTheWindowUsableAndIsEndedByUndo) {
    const auto id_file = folder / "id";
    know("Mute",
         shell_script("gtp", "echo $$ >" + shell_word(id_file.string()) + "; exec sleep 1000"));
    launch("go --seat human --seat human --moves e5");
    give_seat_two_to_the_engine();
    ASSERT_TRUE(eventually(
        [&] { return std::filesystem::exists(id_file) && !contents_of(id_file).empty(); }));
    const int process = std::stoi(contents_of(id_file));
    EXPECT_TRUE(is_running(process));
    key(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_TRUE(moves().empty());
    EXPECT_TRUE(eventually([&] { return !is_running(process); }));
}

TEST_F(Engines, OpeningAFileSeatsNoneEvenIfItIsKnown) {
    know("Known", scripted("gtp", {"= a1"}));
    Record record = record_of("go");
    record.players[0] = load_settings(config_folder() / "settings.json").engines.at(0).player();
    save_game(record, folder / "game.parlour");
    launch(QString::fromStdString(folder / "game.parlour"));
    EXPECT_TRUE(table().players()[0].is_person());
    launch();
    EXPECT_TRUE(table().players()[0].is_person());
}

}  // namespace
}  // namespace parlour::test

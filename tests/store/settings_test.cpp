#include "store/settings.h"

#include <gmock/gmock.h>

#include "support/files.h"

namespace parlour::test {
namespace {

class SettingsFile : public testing::Test {
protected:
    ScratchFolder folder;
    std::string told;
    Tell tell = [this](const Message& news) { told += english(news); };
};

TEST_F(SettingsFile, SettingsOfVersionOneOpenWholeAndReadBack) {
    const auto file = folder / "settings.json";
    put_file(file, contents_of(source_folder() / "tests/data/settings/1.json"));
    const UserSettings expected{.preferences = {.labels = false,
                                                .strike_through = false,
                                                .shape = scene::PieceShape::tiles,
                                                .colours = scene::PieceColours::blue_and_orange},
                                .theme = scene::Theme::dark,
                                .program_starts = true,
                                .last_game = "morris"};
    EXPECT_EQ(load_settings(file), expected);
    save_settings(expected, folder / "new/settings.json");
    EXPECT_EQ(load_settings(folder / "new/settings.json"), expected);
}

TEST_F(SettingsFile, VersionOneSettingsKeepTheirEngines) {
    put_file(folder / "settings.json",
             contents_of(source_folder() / "tests/data/settings/1-engines.json"));
    const UserSettings settings = load_settings(folder / "settings.json");
    const KnownEngines expected{
        {"GNU Go", "go", {Protocol::gtp, "gnugo --mode gtp --level 1", Duration(2000)}}};
    EXPECT_EQ(settings.engines, expected);
    save_settings(settings, folder / "again.json");
    EXPECT_EQ(load_settings(folder / "again.json"), settings);
}

TEST_F(SettingsFile, SettingsThatAreLeftOutHaveTheirDefaults) {
    EXPECT_EQ(load_settings(folder / "settings.json"), UserSettings{});
    put_file(folder / "settings.json", R"({"version": 1, "theme": "DARK"})");
    EXPECT_EQ(load_settings(folder / "settings.json"), UserSettings{.theme = scene::Theme::dark});
}

TEST_F(SettingsFile, SettingsKeepTheWishesForTheLook) {
    const UserSettings wishes{
        .desktop_theme = scene::Theme::dark, .high_contrast = true, .reduced_motion = true};
    save_settings(wishes, folder / "settings.json");
    EXPECT_EQ(load_settings(folder / "settings.json"), wishes);
}

TEST_F(SettingsFile, NewerSettingsAreKeptAside) {
    put_file(folder / "settings.json", R"({"version": 2})");
    EXPECT_EQ(load_settings(folder / "settings.json", tell), UserSettings{});
    EXPECT_THAT(told, testing::HasSubstr("from a newer Parlour"));
    EXPECT_EQ(contents_of(folder / "settings.damaged.json"), R"({"version": 2})");
}

TEST_F(SettingsFile, AChangeLeavesWhatAnotherParlourHasChanged) {
    const auto file = folder / "settings.json";
    const auto engine = [](const char* name) {
        return KnownEngine{name, "go", {Protocol::gtp, name, Duration(100)}};
    };
    const UserSettings start{.theme = scene::Theme::dark, .engines = {engine("old")}};
    save_settings(start, file);
    const KeyChoices::value_type up{scene::Key::up, {1, "I"}};
    const KeyChoices::value_type down{scene::Key::down, {2, "K"}};
    change_settings(file, start, {.volume = 25, .keys = {up}, .engines = {engine("one")}}, tell);
    change_settings(file, start,
                    {.theme = scene::Theme::dark,
                     .muted = true,
                     .keys = {down},
                     .engines = {engine("old"), engine("two")}},
                    tell);
    const UserSettings both{
        .volume = 25, .muted = true, .keys = {up, down}, .engines = {engine("one"), engine("two")}};
    EXPECT_EQ(load_settings(file), both);
}

TEST_F(SettingsFile, ALinkStaysALink) {
    put_file(folder / "dotfiles/parlour.json", R"({"version": 1})");
    create_symlink(folder / "dotfiles/parlour.json", folder / "settings.json");
    change_settings(folder / "settings.json", {}, {.muted = true}, tell);
    EXPECT_TRUE(load_settings(folder / "dotfiles/parlour.json").muted);
}

}  // namespace
}  // namespace parlour::test

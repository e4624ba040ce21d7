#include "store/files.h"

#include <csignal>

#include <gmock/gmock.h>
#include <sys/resource.h>
#include <sys/stat.h>

#include "store/autosaves.h"
#include "store/game_files.h"
#include "store/settings.h"
#include "support/files.h"
#include "support/games.h"

namespace parlour::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

class Files : public testing::Test {
protected:
    ScratchFolder folder;
};

/// While it lives, no file can grow past a few bytes.
class FullDisk {
public:
    FullDisk() : handler_(std::signal(SIGXFSZ, SIG_IGN)) {
        getrlimit(RLIMIT_FSIZE, &limit_);
        const rlimit tiny{16, limit_.rlim_max};
        setrlimit(RLIMIT_FSIZE, &tiny);
    }
    FullDisk(const FullDisk&) = delete;
    FullDisk& operator=(const FullDisk&) = delete;
    ~FullDisk() {
        setrlimit(RLIMIT_FSIZE, &limit_);
        std::signal(SIGXFSZ, handler_);
    }

private:
    void (*handler_)(int);
    rlimit limit_{};
};

TEST_F(Files, AWriteThatFailsHalfWayLeavesTheOldFileAndNoOther) {
    put_file(folder / "game.parlour", "old");
    const std::string problem = error_of([&] {
        const FullDisk full;
        save_game(record_of("gomoku"), folder / "game.parlour");
    });
    EXPECT_THAT(problem, AllOf(HasSubstr("cannot save"), HasSubstr("game.parlour")));
    EXPECT_EQ(contents_of(folder / "game.parlour"), "old");
    EXPECT_EQ(std::distance(std::filesystem::directory_iterator(folder.path()), {}), 1);
}

TEST_F(Files, WhatIsNoSaveIsRefusedUnread) {
    const auto problem = [&](std::string_view name) {
        return error_of([&] { std::ignore = open_game(folder / name); });
    };
    ASSERT_EQ(mkfifo((folder / "pipe").c_str(), 0600), 0);
    put_file(folder / "huge", "");
    std::filesystem::resize_file(folder / "huge", std::uintmax_t{8} << 30);
    EXPECT_THAT(problem("missing"), HasSubstr("missing: No such file"));
    EXPECT_THAT(problem("."), HasSubstr("it is a folder"));
    EXPECT_THAT(problem("pipe"), HasSubstr("not an ordinary file"));
    EXPECT_THAT(problem("huge"), HasSubstr("larger than 16 MiB"));
}

TEST_F(Files, AnOpenedFileIsNeverRankedButAnAutosaveIs) {
    const Record record = record_of("minesweeper");
    const Autosaves autosaves(folder.path());
    autosaves.save(record);
    EXPECT_TRUE(autosaves.load(*record.game)->fresh);
    EXPECT_FALSE(open_game(folder / "minesweeper.parlour").fresh);
}

TEST_F(Files, EachDamagedAutosaveIsKeptAside) {
    const Autosaves autosaves(folder.path());
    const GameModel& game = find_game("gomoku").model;
    for (const char* text : {"{\"first", "{\"second"}) {
        put_file(folder / "gomoku.parlour", text);
        EXPECT_THAT(error_of([&] { std::ignore = autosaves.load(game); }),
                    AllOf(HasSubstr("cut short"), HasSubstr("is kept as")));
    }
    EXPECT_EQ(contents_of(folder / "gomoku.damaged.parlour"), "{\"first");
    EXPECT_EQ(contents_of(folder / "gomoku.damaged-2.parlour"), "{\"second");
    EXPECT_FALSE(autosaves.load(game));
}

TEST_F(Files, SettingsOfVersionOneOpenWholeAndReadBack) {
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

TEST_F(Files, VersionOneSettingsKeepTheirEngines) {
    put_file(folder / "settings.json",
             contents_of(source_folder() / "tests/data/settings/1-engines.json"));
    const UserSettings settings = load_settings(folder / "settings.json");
    const KnownEngines expected{
        {"GNU Go", "go", {Protocol::gtp, "gnugo --mode gtp --level 1", Duration(2000)}}};
    EXPECT_EQ(settings.engines, expected);
    save_settings(settings, folder / "again.json");
    EXPECT_EQ(load_settings(folder / "again.json"), settings);
}

TEST_F(Files, SettingsThatAreLeftOutHaveTheirDefaults) {
    EXPECT_EQ(load_settings(folder / "settings.json"), UserSettings{});
    put_file(folder / "settings.json", R"({"version": 1, "theme": "DARK"})");
    EXPECT_EQ(load_settings(folder / "settings.json"), UserSettings{.theme = scene::Theme::dark});
}

TEST_F(Files, SettingsKeepTheWishesForTheLook) {
    const UserSettings wishes{
        .desktop_theme = scene::Theme::dark, .high_contrast = true, .reduced_motion = true};
    save_settings(wishes, folder / "settings.json");
    EXPECT_EQ(load_settings(folder / "settings.json"), wishes);
}

TEST_F(Files, NewerSettingsAreKeptAside) {
    put_file(folder / "settings.json", R"({"version": 2})");
    EXPECT_THAT(error_of([&] { std::ignore = load_settings(folder / "settings.json"); }),
                HasSubstr("from a newer Parlour"));
    EXPECT_EQ(contents_of(folder / "settings.damaged.json"), R"({"version": 2})");
}

}  // namespace
}  // namespace parlour::test

#include <algorithm>
#include <array>

#include <gmock/gmock.h>

#include "core/text.h"
#include "support/files.h"

namespace parlour::test {
namespace {

namespace fs = std::filesystem;

/// Each may include only itself and those before it.
constexpr std::array<std::string_view, 13> layers{"core",  "search",  "scene",  "table", "games",
                                                  "coach", "formats", "api",    "store", "engines",
                                                  "net",   "cli",     "desktop"};

auto rank(std::string_view path) {
    return std::ranges::find(layers, path.substr(0, path.find('/'))) - layers.begin();
}

bool is_view(std::string_view path) {
    return path.starts_with("scene/") || path.starts_with("desktop/") ||
           (path.starts_with("games/") && fs::path(path).filename().string().starts_with("view"));
}

bool may_see_views(std::string_view path) {
    // The catalog pairs each model with its view, a picture is a view in a file, and the settings
    // store the view's preferences.
    return is_view(path) || path.starts_with("games/catalog.") || path == "formats/picture.cpp" ||
           path.starts_with("store/settings.");
}

std::string fault_of_library(std::string_view file, std::string_view header) {
    if (rank(file) > rank("api")) return "";
    if (header.starts_with("Q") || header.starts_with("SDL")) return "uses a toolkit";
    if (rank(file) > rank("coach")) return "";
    for (const std::string_view banned :
         {"filesystem", "fstream", "iostream", "cstdio", "ctime", "random", "thread", "unistd.h"}) {
        if (header == banned) return "reaches outside the game";
    }
    return "";
}

std::string fault_of_own(std::string_view file, std::string_view header) {
    if (header.find("..") != std::string_view::npos || rank(header) == std::ssize(layers)) {
        return "is not named from src/";
    }
    if (file == "api/api.h") return "makes an internal header public";
    if (rank(header) > rank(file)) return "uses a later layer";
    if (is_view(header) && !may_see_views(file)) return "lets the model see a view";
    if (!header.starts_with("games/")) return "";
    if (file.starts_with("engines/")) return "";  // GTP and Gomocup are about certain games.
    if (rank(file) > rank("games") && split(header, '/').size() > 2) return "knows a game by name";
    if (rank(file) > rank("games") || split(header, '/').size() == 2) return "";
    const bool own_or_common =
        header.starts_with("games/common/") || split(header, '/')[1] == split(file, '/')[1];
    return own_or_common ? "" : "uses another game";
}

/// What is wrong with this line of this file; empty if nothing is.
std::string fault_of(std::string_view file, std::string_view line) {
    line = trimmed(line);
    const auto open = line.find_first_of("\"<");
    if (!line.starts_with("#include") || open == std::string_view::npos) return "";
    const auto header = line.substr(open + 1, line.find_first_of("\">", open + 1) - open - 1);
    return line[open] == '<' ? fault_of_library(file, header) : fault_of_own(file, header);
}

TEST(Layers, EveryIncludeKeepsToThem) {
    const fs::path sources = source_folder() / "src";
    int files = 0;
    for (const auto& entry : fs::recursive_directory_iterator(sources)) {
        if (entry.path().extension() != ".h" && entry.path().extension() != ".cpp") continue;
        ++files;
        const std::string file = entry.path().lexically_relative(sources);
        EXPECT_LT(rank(file), std::ssize(layers)) << file << " is in no layer";
        const std::string text = contents_of(entry.path());
        for (const auto line : split(text, '\n')) {
            EXPECT_EQ(fault_of(file, line), "") << file << ": " << line;
        }
    }
    EXPECT_GT(files, 50);
}

TEST(Layers, TheCheckCatchesEachKindOfBreach) {
    EXPECT_NE(fault_of("games/gomoku/rules.cpp", "#include <QWidget>"), "");
    EXPECT_NE(fault_of("games/gomoku/bot.cpp", R"(#include "scene/scene.h")"), "");
    EXPECT_NE(fault_of("games/gomoku/model.cpp", R"(#include "games/common/drawing/view_board.h")"),
              "");
    EXPECT_NE(fault_of("games/gomoku/rules.h", R"(#include "view_parts.h")"), "");
    EXPECT_NE(fault_of("games/gomoku/rules.h", R"(#include "games/morris/rules.h")"), "");
    EXPECT_NE(fault_of("table/table.cpp", R"(#include "scene/scene.h")"), "");
    EXPECT_NE(fault_of("table/table.cpp", "#include <fstream>"), "");
    EXPECT_NE(fault_of("formats/psq.cpp", "#include <QString>"), "");
    EXPECT_NE(fault_of("api/api.h", R"(#include "core/seat.h")"), "");
    EXPECT_NE(fault_of("store/files.cpp", R"(#include "desktop/theme.h")"), "");
    EXPECT_NE(fault_of("desktop/gallery.cpp", R"(#include "games/gomoku/rules.h")"), "");
    EXPECT_EQ(fault_of("games/gomoku/view.cpp", R"(#include "scene/scene.h")"), "");
}

}  // namespace
}  // namespace parlour::test

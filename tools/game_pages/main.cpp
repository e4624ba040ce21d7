// Writes the pages of docs/games from the games' own help and options, or checks that they are
// current. tools/update-game-pages runs it.

#include <cstdio>
#include <vector>

#include <fmt/core.h>

#include "game_pages/pages.h"
#include "store/files.h"

namespace parlour::game_pages {
namespace {

namespace fs = std::filesystem;

/// A picture need only be there: its numbers may round otherwise with another compiler.
bool is_current(const fs::path& path, const std::string& text) {
    constexpr std::size_t most_bytes = 1 << 20;
    return fs::exists(path) && (path.extension() != ".md" || read_file(path, most_bytes) == text);
}

std::vector<std::string> faults_in(const fs::path& folder, const Files& files) {
    std::vector<std::string> faults;
    for (const auto& [name, text] : files) {
        if (!is_current(folder / name, text))
            faults.push_back(name + " is stale or missing; run tools/update-game-pages");
    }
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder)) {
        const std::string name = entry.path().lexically_relative(folder).string();
        if (entry.is_regular_file() && !files.contains(name))
            faults.push_back(name + " belongs to no game; remove it");
    }
    return faults;
}

}  // namespace
}  // namespace parlour::game_pages

int main(int count, char** arguments) try {
    using namespace parlour::game_pages;
    const std::string_view mode = count == 3 ? arguments[1] : "";
    if (mode != "write" && mode != "check") {
        std::fputs("usage: game_pages write|check FOLDER\n", stderr);
        return 2;
    }
    const fs::path folder = arguments[2];
    const Files files = all_files();
    if (mode == "write") {
        for (const auto& [name, text] : files) parlour::write_file_and_folder(folder / name, text);
    }
    const std::vector<std::string> faults = faults_in(folder, files);
    for (const std::string& fault : faults) fmt::print(stderr, "{}/{}\n", folder.string(), fault);
    return faults.empty() ? 0 : 1;
} catch (const std::exception& error) {
    std::fprintf(stderr, "game_pages: %s\n", error.what());
    return 1;
}

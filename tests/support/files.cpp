#include "support/files.h"

#include <cstdlib>
#include <fstream>
#include <sstream>

namespace parlour::test {

namespace fs = std::filesystem;

fs::path source_folder() {
    return PARLOUR_SOURCE_DIR;
}

std::string contents_of(const fs::path& path) {
    const std::ifstream file(path, std::ios::binary);
    if (!file) throw std::runtime_error("cannot read " + path.string());
    std::ostringstream text;
    text << file.rdbuf();
    return text.str();
}

void put_file(const fs::path& path, std::string_view text) {
    fs::create_directories(path.parent_path());
    std::ofstream(path, std::ios::binary) << text;
}

ScratchFolder::ScratchFolder() {
    std::string pattern = fs::temp_directory_path() / "parlour-test-XXXXXX";
    if (mkdtemp(pattern.data()) == nullptr) throw std::runtime_error("cannot make " + pattern);
    path_ = pattern;
}

ScratchFolder::~ScratchFolder() {
    std::error_code ignored;
    fs::remove_all(path_, ignored);
}

}  // namespace parlour::test

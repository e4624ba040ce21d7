#pragma once

#include <filesystem>
#include <string>

namespace parlour::test {

/// The top folder of the checkout.
[[nodiscard]] std::filesystem::path source_folder();
[[nodiscard]] std::string contents_of(const std::filesystem::path& path);
/// Makes the file's folder if need be.
void put_file(const std::filesystem::path& path, std::string_view text);

/// An empty folder that is removed with this object.
class ScratchFolder {
public:
    ScratchFolder();
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;
    ~ScratchFolder();

    [[nodiscard]] const std::filesystem::path& path() const { return path_; }
    std::filesystem::path operator/(std::string_view name) const { return path_ / name; }

private:
    std::filesystem::path path_;
};

}  // namespace parlour::test

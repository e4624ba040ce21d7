#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "store/trouble.h"

/// The files that Parlour writes unasked, and that several running Parlours may share. Their locks
/// are the kernel's, so none outlives its program. An Error gives only the cause, unless it says
/// otherwise.
namespace parlour {

/// An open file or folder, or none.
class Descriptor {
public:
    explicit Descriptor(int number = -1) : number_(number) {}
    Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
    Descriptor& operator=(Descriptor&& other) noexcept {
        std::swap(number_, other.number_);
        return *this;
    }
    ~Descriptor();

    [[nodiscard]] int number() const { return number_; }

private:
    int number_;
};

/// While it lives, no other Parlour changes the folder's files. It makes the folder if need be.
class FolderLock {
public:
    /// For the folder that `file` is in.
    explicit FolderLock(const std::filesystem::path& file);

private:
    Descriptor folder_;
};

/// A file that is replaced whole, and that only its owner can read. Its holder has it to itself.
class OwnFile {
public:
    /// Without waiting for the disk, a file survives the program's end but maybe not a power cut.
    enum class Flush { to_disk, no };

    explicit OwnFile(std::filesystem::path path) : path_(std::move(path)) {}

    [[nodiscard]] const std::filesystem::path& path() const { return path_; }
    /// False if somebody else holds it. The file must be there.
    [[nodiscard]] bool try_hold(const FolderLock& lock);
    /// False also if the file has since been removed or replaced from outside.
    [[nodiscard]] bool is_held() const;
    /// Whenever the program stops, the file is as it was or wholly new. It is held from now on.
    void replace(const FolderLock& lock, std::string_view text, Flush flush = Flush::to_disk);

private:
    std::filesystem::path path_;
    Descriptor held_;
};

/// Throws if the disk cannot tell.
[[nodiscard]] bool is_there(const std::filesystem::path& path);

/// Hands a file's text to `parse`, and is true if that threw no Error. If it did, the file is
/// damaged: it is kept aside, and `tell` hears so. A file that cannot be read at all may be
/// healthy, so it stays where it is, and an Error names it.
bool parse_or_keep_aside(const std::filesystem::path& path, std::size_t most_bytes,
                         const std::function<void(const std::string&)>& parse, const Tell& tell);

}  // namespace parlour

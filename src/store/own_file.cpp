#include "store/own_file.h"

#include <cerrno>
#include <chrono>
#include <cstdio>
#include <thread>

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "core/error.h"
#include "store/files.h"

namespace parlour {
namespace {

namespace fs = std::filesystem;

/// One name does for a whole folder, so what a kill leaves is gone after the next write.
constexpr const char* draft_name = ".parlour-writing";

/// For the result of a system call.
template <class Result>
Result succeeded(Result result) {
    if (result < 0) throw Error(verbatim(std::generic_category().message(errno)));
    return result;
}

/// A file system without locks is used as if nobody else did.
bool try_lock(const Descriptor& file) {
    return flock(file.number(), LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK;
}

void write_all(const Descriptor& file, std::string_view text) {
    while (!text.empty()) {
        text.remove_prefix(succeeded(write(file.number(), text.data(), text.size())));
    }
}

}  // namespace

Descriptor::~Descriptor() {
    if (number_ >= 0) close(number_);
}

FolderLock::FolderLock(const fs::path& file) {
    const fs::path folder = file.has_parent_path() ? file.parent_path() : ".";
    make_folder(folder);
    folder_ = Descriptor(succeeded(open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC)));
    // Not for ever: the other Parlour may have been suspended in the middle of a write.
    const auto end = std::chrono::steady_clock::now() + std::chrono::seconds(2);
    while (!try_lock(folder_)) {
        if (std::chrono::steady_clock::now() > end) throw Error(say("another Parlour is using it"));
        std::this_thread::sleep_for(std::chrono::milliseconds(1));
    }
}

bool OwnFile::try_hold(const FolderLock& /*lock*/) {
    // Without O_NONBLOCK, a pipe in its place would keep us waiting for ever.
    Descriptor file(succeeded(open(path_.c_str(), O_RDONLY | O_NONBLOCK | O_CLOEXEC)));
    if (!try_lock(file)) return false;
    held_ = std::move(file);
    return true;
}

bool OwnFile::is_held() const {
    struct stat held{};
    struct stat named{};
    return fstat(held_.number(), &held) == 0 && stat(path_.c_str(), &named) == 0 &&
           held.st_dev == named.st_dev && held.st_ino == named.st_ino;
}

void OwnFile::replace(const FolderLock& /*lock*/, std::string_view text, Flush flush) {
    if (is_there(path_)) {
        std::error_code ignored;
        if (!fs::is_regular_file(path_, ignored)) throw Error(say("it is not an ordinary file"));
        succeeded(access(path_.c_str(), W_OK));  // A rename would pay no heed to that.
    }
    const fs::path draft = path_.parent_path() / draft_name;
    unlink(draft.c_str());
    Descriptor file(
        succeeded(open(draft.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, S_IRUSR | S_IWUSR)));
    try {
        try_lock(file);
        write_all(file, text);
        if (flush == Flush::to_disk) succeeded(fdatasync(file.number()));
        succeeded(std::rename(draft.c_str(), path_.c_str()));
    } catch (const Error&) {
        unlink(draft.c_str());
        throw;
    }
    held_ = std::move(file);
}

bool is_there(const fs::path& path) {
    std::error_code error;
    const bool found = fs::exists(path, error);
    if (error) throw Error(verbatim(error.message()));
    return found;
}

bool parse_or_keep_aside(const fs::path& path, std::size_t most_bytes,
                         const std::function<void(const std::string&)>& parse, const Tell& tell) {
    std::string text;
    try {
        text = read_file(path, most_bytes);
    } catch (const Error& error) {
        throw Error(say("cannot read {0}: {1}", path.string(), error.message()));
    }
    try {
        parse(text);
        return true;
    } catch (const Error& damage) {
        tell(quarantine(path, damage.message()));
        return false;
    }
}

}  // namespace parlour

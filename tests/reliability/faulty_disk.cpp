// Preloaded into a real program, this stands between it and the files under $FAULTY_DISK/stores.
// It needs no mount and no rights.
//
//   $FAULTY_DISK/fault      Holds `full`, `read-only` or `unreadable` for as long as that lasts.
//   $FAULTY_DISK/calls      Gets a line for each call that changes a file.
//   $FAULTY_DISK_STOP       "PART N": the program stops within its Nth such call on a path that has
//                           PART in it. A write is left half done.

#undef _FORTIFY_SOURCE  // It would define some of these functions itself.

#include <array>
#include <cerrno>
#include <csignal>
#include <cstdarg>
#include <cstdio>
#include <cstdlib>
#include <map>
#include <mutex>
#include <string>

#include <dlfcn.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#define REAL(function) reinterpret_cast<decltype(&(function))>(dlsym(RTLD_NEXT, #function))

namespace {

enum class Use { reading, removing, growing };

std::string variable(const char* name) {
    const char* value = std::getenv(name);
    return value == nullptr ? "" : value;
}

bool is_watched(const std::string& path) {
    return path.starts_with(variable("FAULTY_DISK") + "/stores");
}

/// The paths of the watched files that are open. /proc would tell, but a chroot may have none.
class OpenFiles {
public:
    static OpenFiles& all() {
        static auto* files = new OpenFiles;  // Never destroyed: files are closed until the end.
        return *files;
    }
    void set(int file, const std::string& path) {
        const std::scoped_lock lock(mutex_);
        paths_[file] = path;
    }
    std::string path_of(int file) {
        const std::scoped_lock lock(mutex_);
        return paths_[file];
    }

private:
    std::mutex mutex_;
    std::map<int, std::string> paths_;
};

/// Sets errno if so.
bool fails(const std::string& path, Use use) {
    if (!is_watched(path)) return false;
    const int earlier = errno;
    std::array<char, 16> word{};
    const int file = REAL(open)((variable("FAULTY_DISK") + "/fault").c_str(), O_RDONLY);
    if (file >= 0) {
        REAL(read)(file, word.data(), word.size() - 1);
        REAL(close)(file);
    }
    const std::string fault = word.data();
    int error = 0;
    if (fault == "full" && use == Use::growing) error = ENOSPC;
    if (fault == "read-only" && use != Use::reading) error = EROFS;
    if (fault == "unreadable" && use == Use::reading) error = EIO;
    errno = error == 0 ? earlier : error;
    return error != 0;
}

/// Notes a call that changes a file, and says whether it is the one to stop in.
bool is_fatal(const char* call, const std::string& path) {
    if (!is_watched(path)) return false;
    const std::string line = std::string(call) + ' ' + path + '\n';
    const int log = REAL(open)((variable("FAULTY_DISK") + "/calls").c_str(),
                               O_WRONLY | O_APPEND | O_CREAT, S_IRUSR | S_IWUSR);
    REAL(write)(log, line.data(), line.size());
    REAL(close)(log);

    static int calls = 0;
    const std::string stop = variable("FAULTY_DISK_STOP");
    const auto space = stop.find(' ');
    return !stop.empty() && path.find(stop.substr(0, space)) != std::string::npos &&
           ++calls == std::atoi(stop.substr(space).c_str());
}

template <class Call>
int changing(const char* name, const std::string& path, Use use, Call call) {
    if (fails(path, use)) return -1;
    if (is_fatal(name, path)) raise(SIGSTOP);
    return call();
}

template <class Write>
ssize_t writing(int file, size_t size, Write write_some) {
    const std::string path = OpenFiles::all().path_of(file);
    if (fails(path, Use::growing)) return -1;
    if (is_fatal("write", path)) {
        write_some(size / 2);
        raise(SIGSTOP);
    }
    return write_some(size);
}

int opening(const char* path, int flags, va_list rest) {
    const bool makes = (flags & O_CREAT) != 0 || (flags & O_TMPFILE) == O_TMPFILE;
    const mode_t mode = makes ? va_arg(rest, mode_t) : 0;
    // A full disk still makes an empty file, which is the harder case.
    if ((flags & O_ACCMODE) != O_RDONLY && fails(path, Use::removing)) return -1;
    const int file = REAL(open64)(path, flags, mode);
    if (file >= 0) OpenFiles::all().set(file, path);
    return file;
}

}  // namespace

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): glibc's names are reserved.
extern "C" {

int open(const char* path, int flags, ...) {
    va_list rest;
    va_start(rest, flags);
    const int file = opening(path, flags, rest);
    va_end(rest);
    return file;
}

int open64(const char* path, int flags, ...) __attribute__((alias("open")));

int __open64_2(const char* path, int flags) {
    return open(path, flags);
}

int close(int file) {
    OpenFiles::all().set(file, "");
    return REAL(close)(file);
}

ssize_t read(int file, void* bytes, size_t size) {
    return fails(OpenFiles::all().path_of(file), Use::reading) ? -1 : REAL(read)(file, bytes, size);
}

ssize_t pread64(int file, void* bytes, size_t size, off64_t at) {
    if (fails(OpenFiles::all().path_of(file), Use::reading)) return -1;
    return REAL(pread64)(file, bytes, size, at);
}

ssize_t write(int file, const void* bytes, size_t size) {
    return writing(file, size, [&](size_t part) { return REAL(write)(file, bytes, part); });
}

ssize_t pwrite64(int file, const void* bytes, size_t size, off64_t at) {
    return writing(file, size, [&](size_t part) { return REAL(pwrite64)(file, bytes, part, at); });
}

int fdatasync(int file) {
    return changing("sync", OpenFiles::all().path_of(file), Use::growing,
                    [&] { return REAL(fdatasync)(file); });
}

int mkdir(const char* path, mode_t mode) noexcept {
    return changing("mkdir", path, Use::growing, [&] { return REAL(mkdir)(path, mode); });
}

int rename(const char* from, const char* to) noexcept {
    return changing("rename", to, Use::removing, [&] { return REAL(rename)(from, to); });
}

int unlink(const char* path) noexcept {
    if (access(path, F_OK) != 0) return REAL(unlink)(path);
    return changing("remove", path, Use::removing, [&] { return REAL(unlink)(path); });
}

int remove(const char* path) noexcept {
    return changing("remove", path, Use::removing, [&] { return REAL(remove)(path); });
}
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name)

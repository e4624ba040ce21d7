#include "store/files.h"

#include <map>

#include <QFile>
#include <QSaveFile>

#include "core/error.h"

namespace parlour {
namespace {

namespace fs = std::filesystem;

[[noreturn]] void fail(const QFileDevice& file) {
    throw Error(verbatim(file.errorString().toStdString()));
}

void check(std::error_code error) {
    if (error) throw Error(verbatim(error.message()));
}

}  // namespace

bool may_name_file(const std::string& word) {
    std::error_code ignored;
    return word.find_first_of("./") != std::string::npos || fs::exists(word, ignored);
}

std::string read_file(const fs::path& path, std::size_t most_bytes) {
    std::error_code error;
    const fs::file_status status = fs::status(path, error);
    check(error);
    if (fs::is_directory(status)) throw Error(say("it is a folder"));
    // A pipe or a device could keep us waiting for ever.
    if (!fs::is_regular_file(status)) throw Error(say("it is not an ordinary file"));

    QFile file(QFile::decodeName(path.c_str()));
    if (!file.open(QIODevice::ReadOnly)) fail(file);
    if (static_cast<std::size_t>(file.size()) > most_bytes) {
        throw Error(say("it is larger than {0} MiB", most_bytes >> 20));
    }
    const QByteArray bytes = file.readAll();
    if (file.error() != QFileDevice::NoError) fail(file);
    // A read that has failed half-way must not pass for a file that is cut short.
    if (bytes.size() < file.size()) check(std::make_error_code(std::errc::io_error));
    return bytes.toStdString();
}

void write_file(const fs::path& path, std::string_view text) {
    QSaveFile file(QFile::decodeName(path.c_str()));
    // Flushing first makes a full disk show up before the old file is replaced.
    const bool written =
        file.open(QIODevice::WriteOnly) &&
        file.write(QByteArray::fromStdString(std::string(text))) == std::ssize(text) &&
        file.flush();
    if (!written || !file.commit()) fail(file);
}

void write_file_and_folder(const fs::path& path, std::string_view text) {
    make_folder(path.parent_path());
    write_file(path, text);
}

void make_folder(const fs::path& path) {
    std::error_code error;
    fs::create_directories(path, error);
    check(error);
}

std::vector<fs::path> files_in(const fs::path& folder) {
    std::vector<fs::path> files;
    std::error_code error;
    for (fs::directory_iterator entry(folder, error), end; !error && entry != end;
         entry.increment(error)) {
        files.push_back(entry->path());
    }
    return files;
}

std::vector<fs::path> oldest_first(const std::vector<fs::path>& files) {
    std::multimap<fs::file_time_type, fs::path> by_age;
    for (const fs::path& path : files) {
        std::error_code missing;
        const fs::file_time_type time = fs::last_write_time(path, missing);
        if (!missing) by_age.emplace(time, path);
    }
    std::vector<fs::path> sorted;
    sorted.reserve(by_age.size());
    for (const auto& [time, path] : by_age) sorted.push_back(path);
    return sorted;
}

fs::path keep_aside(const fs::path& path, std::string_view tag) {
    const auto tagged = [&](const std::string& suffix) {
        return fs::path(path).replace_extension(std::string(tag) + suffix +
                                                path.extension().string());
    };
    std::error_code error;
    fs::path aside = tagged("");
    for (int number = 2; fs::exists(aside, error); ++number) {
        aside = tagged("-" + std::to_string(number));
    }
    fs::rename(path, aside, error);
    check(error);
    return aside;
}

Message quarantine(const fs::path& path, const Message& cause) {
    try {
        return say("cannot read {0}: {1}. The file is kept as {2}", path.filename().string(), cause,
                   keep_aside(path, "damaged").string());
    } catch (const Error&) {
        throw Error(say("cannot read {0}: {1}", path.string(), cause));
    }
}

}  // namespace parlour

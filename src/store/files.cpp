#include "store/files.h"

#include <QFile>
#include <QSaveFile>
#include <QTemporaryFile>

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
    std::error_code error;
    fs::create_directories(path.parent_path(), error);
    check(error);
    write_file(path, text);
}

void write_private_file(const fs::path& path, std::string_view text) {
    std::error_code error;
    if (path.has_parent_path()) fs::create_directories(path.parent_path(), error);
    check(error);
    if (fs::exists(path, error) && !fs::is_regular_file(path, error))
        throw Error(say("it is not an ordinary file"));
    QTemporaryFile file(QFile::decodeName(path.c_str()) + ".XXXXXX");
    const bool written =
        file.open() &&
        file.write(QByteArray::fromStdString(std::string(text))) == std::ssize(text) &&
        file.flush();
    if (!written) fail(file);
    fs::rename(QFile::encodeName(file.fileName()).toStdString(), path, error);
    check(error);
    file.setAutoRemove(false);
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
        return say("cannot read {0}: {1}", path.string(), cause);
    }
}

}  // namespace parlour

#include "net/hosted_save.h"

#include <algorithm>

#include "formats/save_file.h"
#include "store/files.h"

namespace parlour::net {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t largest_hosting = std::size_t{1} << 20;

fs::path mark_of_running(fs::path save) {
    return save += ".lock";
}

/// Empty if a running program hosts it, or it cannot be opened.
std::optional<HostedSave::Left> left_at(const fs::path& path) try {
    const FolderLock lock(path);
    if (!OwnFile(path).try_hold(lock)) return std::nullopt;
    std::error_code ignored;
    return HostedSave::Left{path, fs::remove(mark_of_running(path), ignored)};
} catch (const Error&) {
    return std::nullopt;
}

}  // namespace

HostedSave::HostedSave(fs::path path) : save_(std::move(path)) {}

HostedSave::~HostedSave() {
    std::error_code ignored;
    if (kept_) fs::remove(mark_of_running(path()), ignored);
}

fs::path HostedSave::fresh_path(const fs::path& data_folder, const GameModel& game) {
    const std::string name = std::string(game.id) + '-' + fresh_secret().substr(0, 8);
    return data_folder / "hosted" / (name + std::string(save_extension));
}

std::optional<HostedSave::Left> HostedSave::latest_left(const fs::path& data_folder) {
    std::vector<fs::path> saves = oldest_first(files_in(data_folder / "hosted"));
    std::ranges::reverse(saves);
    for (const fs::path& save : saves) {
        if (!HostedSave(save).exists()) continue;
        if (auto left = left_at(save)) return left;
    }
    return std::nullopt;
}

fs::path HostedSave::hosting_path() const {
    return fs::path(path()) += ".hosting";
}

bool HostedSave::exists() const {
    std::error_code ignored;
    return fs::exists(hosting_path(), ignored) && fs::exists(path(), ignored);
}

std::pair<Record, Hosting> HostedSave::load() const {
    fs::path reading = path();
    try {
        Record record = read_save(read_file(reading, largest_save));
        reading = hosting_path();
        Hosting hosting =
            read_hosting(read_file(reading, largest_hosting), record.start.seat_count);
        return {std::move(record), std::move(hosting)};
    } catch (const Error& error) {
        throw Error(say("cannot read {0}: {1}", reading.string(), error.message()));
    }
}

void HostedSave::keep(const Record& record, const Hosting& hosting) {
    try {
        const FolderLock lock(path());
        if (!is_there(mark_of_running(path())))
            OwnFile(mark_of_running(path())).replace(lock, "", OwnFile::Flush::no);
        if (hosting != kept_ || !is_there(hosting_path()))
            OwnFile(hosting_path()).replace(lock, write_hosting(hosting));
        kept_ = hosting;
        // Every guest would wait for the disk, at every move.
        save_.replace(lock, write_save(record), OwnFile::Flush::no);
    } catch (const Error& error) {
        throw Error(say("cannot autosave in {0}: {1}", path().string(), error.message()));
    }
}

void HostedSave::end_hosting() const {
    std::error_code ignored;
    fs::remove(hosting_path(), ignored);
}

void HostedSave::remove() const {
    end_hosting();
    std::error_code ignored;
    fs::remove(path(), ignored);
}

}  // namespace parlour::net

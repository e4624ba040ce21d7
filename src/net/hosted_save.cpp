#include "net/hosted_save.h"

#include <algorithm>
#include <limits>

#include "formats/game_json.h"
#include "formats/save_file.h"
#include "store/files.h"

namespace parlour::net {
namespace {

namespace fs = std::filesystem;
using nlohmann::json;

constexpr std::string_view format_name = "parlour-hosting";
constexpr int format_version = 1;
constexpr std::size_t largest_hosting = std::size_t{1} << 20;
constexpr int highest_count = std::numeric_limits<int>::max() / 2;

std::string write_hosting(const Hosting& hosting) {
    json document{{"format", format_name},
                  {"version", format_version},
                  {"listen", hosting.listening.text()},
                  {"secret", hosting.secret},
                  {"takes_knocks", hosting.takes_knocks},
                  {"epoch", hosting.epoch},
                  {"round", hosting.round},
                  {"remote", json::array()}};
    for (const Seat seat : hosting.remote.list()) {
        const Holder& holder = hosting.holders[seat];
        document["remote"].push_back({{"seat", seat + 1},
                                      {"id", holder.id},
                                      {"name", holder.name},
                                      {"program", holder.is_program}});
    }
    return line_of(document) + '\n';
}

Hosting read_hosting(std::string_view text, int seat_count) {
    const json document = parse_json(text);
    const JsonReader reader(document, say("the file"));
    if (reader.text("format") != format_name) reader.fail("format", verbatim(format_name));
    if (reader.integer("version", 1, highest_count) > format_version)
        throw Error(say("it needs a newer Parlour"));
    Hosting hosting{.listening = parse_address(reader.text("listen")),
                    .secret = reader.text("secret"),
                    .takes_knocks = reader.flag("takes_knocks"),
                    .epoch = reader.integer("epoch", 0, highest_count),
                    .round = reader.integer("round", 0, highest_count)};
    for (const json& object : reader.array("remote")) {
        const JsonReader holder(object, say("a seat"));
        const Seat seat = holder.integer("seat", 1, seat_count) - 1;
        hosting.remote.insert(seat);
        hosting.holders[seat] = {holder.text("id"), clean_name(holder.text("name")),
                                 holder.flag("program")};
    }
    return hosting;
}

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

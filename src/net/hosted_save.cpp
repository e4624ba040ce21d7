#include "net/hosted_save.h"

#include <limits>

#include <QFile>
#include <QLockFile>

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

std::unique_ptr<QLockFile> lock_for(const fs::path& save) {
    auto lock = std::make_unique<QLockFile>(QFile::decodeName(save.c_str()) + ".lock");
    lock->setStaleLockTime(0);  // Only the end of its program makes it stale.
    return lock;
}

}  // namespace

HostedSave::HostedSave(fs::path path) : path_(std::move(path)) {}

HostedSave::~HostedSave() = default;

fs::path HostedSave::fresh_path(const fs::path& data_folder, const GameModel& game) {
    const std::string name = std::string(game.id) + '-' + fresh_secret().substr(0, 8);
    return data_folder / "hosted" / (name + std::string(save_extension));
}

std::optional<HostedSave::Left> HostedSave::latest_left(const fs::path& data_folder) {
    std::error_code ignored;
    std::multimap<fs::file_time_type, fs::path, std::greater<>> saves;
    for (const auto& entry : fs::directory_iterator(data_folder / "hosted", ignored)) {
        if (HostedSave(entry.path()).exists())
            saves.emplace(entry.last_write_time(ignored), entry.path());
    }
    for (const auto& [time, path] : saves) {
        const auto lock = lock_for(path);
        const bool was_locked = QFile::exists(lock->fileName());
        if (lock->tryLock()) return Left{path, was_locked};
    }
    return std::nullopt;
}

fs::path HostedSave::hosting_path() const {
    return fs::path(path_) += ".hosting";
}

bool HostedSave::exists() const {
    std::error_code ignored;
    return fs::exists(hosting_path(), ignored) && fs::exists(path_, ignored);
}

std::pair<Record, Hosting> HostedSave::load() const {
    fs::path reading = path_;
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
        if (hosting != kept_) write_private_file(hosting_path(), write_hosting(hosting));
        kept_ = hosting;
        if (!lock_) (lock_ = lock_for(path_))->tryLock();
        write_private_file(path_, write_save(record));
    } catch (const Error& error) {
        throw Error(say("cannot autosave in {0}: {1}", path_.string(), error.message()));
    }
}

void HostedSave::end_hosting() const {
    std::error_code ignored;
    fs::remove(hosting_path(), ignored);
}

void HostedSave::remove() const {
    end_hosting();
    std::error_code ignored;
    fs::remove(path_, ignored);
}

}  // namespace parlour::net

#include "store/autosaves.h"

#include <algorithm>

#include "formats/save_file.h"
#include "store/files.h"
#include "table/history.h"

namespace parlour {
namespace {

namespace fs = std::filesystem;

std::optional<Record> peek(const fs::path& path, const GameModel& game) {
    try {
        Record record = read_save(read_file(path, largest_save));
        return record.game == &game ? std::optional(std::move(record)) : std::nullopt;
    } catch (const Error&) {
        return std::nullopt;  // An Autosave deals with it, and tells of it.
    }
}

}  // namespace

fs::path Autosaves::path_of(const GameModel& game, int number) const {
    const std::string suffix = number == 1 ? "" : '-' + std::to_string(number);
    return folder_ / std::string(game.id).append(suffix).append(save_extension);
}

std::vector<fs::path> Autosaves::files_of(const GameModel& game) const {
    std::vector<fs::path> files;
    for (int number = 1; number <= most_of_one_game; ++number)
        files.push_back(path_of(game, number));
    files = oldest_first(files);
    std::ranges::reverse(files);
    return files;
}

std::optional<Record> Autosaves::latest(const GameModel& game) const {
    for (const fs::path& path : files_of(game)) {
        if (auto record = peek(path, game)) return record;
    }
    return std::nullopt;
}

bool Autosaves::is_unfinished(const GameModel& game) const {
    return std::ranges::any_of(files_of(game), [&](const fs::path& path) {
        const auto record = peek(path, game);
        return record && is_under_way(*record);
    });
}

std::optional<Record> Autosave::take_up(const std::vector<fs::path>& files) {
    let_go();
    std::optional<Record> taken;
    std::optional<OwnFile> taken_from;
    for (const fs::path& path : files) {
        OwnFile file(path);
        try {
            if (!file.try_hold(FolderLock(path))) continue;
        } catch (const Error& error) {
            throw Error(say("cannot read {0}: {1}", path.string(), error.message()));
        }
        auto record = read(path);
        const bool under_way = record && is_under_way(*record);
        if (under_way || (record && !taken)) {
            taken = std::move(record);
            taken_from = std::move(file);
        }
        if (under_way) break;
    }
    file_ = std::move(taken_from);
    return taken;
}

void Autosave::keep(const Record& record) {
    try {
        const std::string text = write_save(record);
        const FolderLock lock(folder_.path_of(game_, 1));
        if (file_ && file_->is_held()) return file_->replace(lock, text);

        let_go();
        OwnFile file = make_room(lock);
        file.replace(lock, text);
        file_ = std::move(file);
    } catch (const Error& error) {
        throw Error(say("cannot autosave in {0}: {1}", folder_.folder().string(), error.message()));
    }
    if (path() == folder_.path_of(game_, 1)) return;
    listeners_.news(say("another Parlour is playing {0}, so this game is kept as {1}", game_.name,
                        file_->path().string()));
}

std::optional<fs::path> Autosave::path() const {
    return file_ ? std::optional(file_->path()) : std::nullopt;
}

std::optional<Record> Autosave::read(const fs::path& path) const {
    std::optional<Record> found;
    const auto parse = [&](const std::string& text) {
        Record record = read_save(text);
        if (record.game != &game_) throw Error(say("it holds a game of {0}", record.game->id));
        found = std::move(record);
    };
    parse_or_keep_aside(path, largest_save, parse, listeners_.damage);
    return found;
}

OwnFile Autosave::make_room(const FolderLock& lock) const {
    for (int number = 1; number <= Autosaves::most_of_one_game; ++number) {
        OwnFile file(folder_.path_of(game_, number));
        if (!is_there(file.path())) return file;
        if (!file.try_hold(lock)) continue;
        if (const auto old = read(file.path()); old && is_under_way(*old)) {
            listeners_.news(say("your unfinished game of {0} is kept as {1}", game_.name,
                                keep_aside(file.path(), "previous").string()));
        }
        return file;
    }
    throw Error(say("another Parlour is using it"));
}

}  // namespace parlour

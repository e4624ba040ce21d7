#include "store/autosaves.h"

#include "formats/save_file.h"
#include "store/files.h"
#include "table/history.h"

namespace parlour {

std::filesystem::path Autosaves::path_of(const GameModel& game) const {
    return folder_ / std::string(game.id).append(save_extension);
}

std::optional<Record> Autosaves::load(const GameModel& game) const {
    std::error_code ignored;
    if (!std::filesystem::exists(path_of(game), ignored)) return std::nullopt;
    try {
        Record record = read_save(read_file(path_of(game), largest_save));
        if (record.game != &game) throw Error(say("it holds a game of {0}", record.game->id));
        return record;
    } catch (const Error& error) {
        throw Error(quarantine(path_of(game), error.message()));
    }
}

bool Autosaves::is_unfinished(const GameModel& game) const {
    std::error_code ignored;
    if (!std::filesystem::exists(path_of(game), ignored)) return false;
    try {
        const Record record = read_save(read_file(path_of(game), largest_save));
        return record.game == &game && is_under_way(record);
    } catch (const Error&) {
        return false;
    }
}

void Autosaves::save(const Record& record) const {
    try {
        write_file_and_folder(path_of(*record.game), write_save(record));
    } catch (const Error& error) {
        throw Error(say("cannot autosave in {0}: {1}", folder_.string(), error.message()));
    }
}

std::filesystem::path Autosaves::shelve(const GameModel& game) const {
    return keep_aside(path_of(game), "previous");
}

}  // namespace parlour

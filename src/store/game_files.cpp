#include "store/game_files.h"

#include "formats/save_file.h"
#include "store/files.h"

namespace parlour {

Record open_game(const std::filesystem::path& path) {
    try {
        Record record = read_save(read_file(path, largest_save));
        record.fresh = false;
        return record;
    } catch (const Error& error) {
        throw Error(say("cannot open {0}: {1}", path.string(), error.message()));
    }
}

void save_game(const Record& record, const std::filesystem::path& path) {
    try {
        write_file(path, write_save(record));
    } catch (const Error& error) {
        throw Error(say("cannot save {0}: {1}", path.string(), error.message()));
    }
}

}  // namespace parlour

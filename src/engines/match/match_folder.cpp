#include "engines/match/match_folder.h"

#include <fmt/core.h>

#include "formats/save_file.h"
#include "store/files.h"
#include "store/game_files.h"

namespace parlour::engines {
namespace {

namespace fs = std::filesystem;

constexpr const char* manifest_name = "match.json";

bool is_there(const fs::path& path) {
    std::error_code ignored;
    return fs::exists(path, ignored);
}

}  // namespace

std::optional<MatchFolder> MatchFolder::find(const fs::path& folder) {
    const fs::path file = folder / manifest_name;
    if (!is_there(file)) return std::nullopt;
    try {
        return MatchFolder(folder, read_manifest(read_file(file, largest_save)));
    } catch (const Error& error) {
        throw Error(say("cannot open {0}: {1}", file.string(), error.message()));
    }
}

MatchFolder MatchFolder::claim(const fs::path& folder, Manifest manifest) {
    MatchFolder claimed(folder, std::move(manifest));
    const std::optional<MatchFolder> earlier = find(folder);
    if (earlier) {
        if (const auto difference = earlier->manifest_.difference(claimed.manifest_)) {
            throw Error(say("{0} holds another match, which differs in its {1}", folder.string(),
                            *difference));
        }
        if (earlier->manifest_.games >= claimed.manifest_.games) return *earlier;
    }
    for (int number = 0; !earlier && number < claimed.manifest_.games; ++number) {
        // Another shard may have begun meanwhile.
        if (!is_there(claimed.file_of(number)) || is_there(folder / manifest_name)) continue;
        throw Error(say("{0} is in the way of this match", claimed.file_of(number).string()));
    }
    try {
        write_file_and_folder(folder / manifest_name, write_manifest(claimed.manifest_));
    } catch (const Error& error) {
        throw Error(say("cannot save in the folder {0}: {1}", folder.string(), error.message()));
    }
    return claimed;
}

fs::path MatchFolder::file_of(int number) const {
    return folder_ / fmt::format("{}-{:04}{}", manifest_.game, number + 1, save_extension);
}

std::optional<GameResult> MatchFolder::result(int number) const {
    if (!is_there(file_of(number))) return std::nullopt;
    const Record game = open_game(file_of(number));
    try {
        if (game.game->id != manifest_.game || game.players.size() != manifest_.entrants.size()) {
            throw Error(say("it is from another match"));
        }
        return result_of(game, number);
    } catch (const Error& error) {
        throw Error(say("cannot count {0}: {1}", file_of(number).string(), error.message()));
    }
}

void MatchFolder::save(int number, const Record& game) const {
    save_game(game, file_of(number));
}

}  // namespace parlour::engines

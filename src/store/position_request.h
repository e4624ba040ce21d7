#pragma once

#include <optional>
#include <string>
#include <vector>

#include "store/game_files.h"

namespace parlour {

/// A position as both programs' command lines name it, still as the user typed it.
struct PositionRequest {
    std::string source;  ///< A game's id or a file.
    std::string preset;
    std::vector<std::string> settings;  ///< Each `OPTION=VALUE`.
    std::optional<std::string> seed;
    std::string moves;
    std::optional<std::string> time_limit;
    std::vector<std::string> players;  ///< For the first seats; the rest keep theirs.
    std::optional<int> pick;           ///< One game of a file, from 1.
    Tell tell;                         ///< Hears what there is to say about a file.

    [[nodiscard]] bool names_file() const;
};

/// Throws an Error that names the cause.
[[nodiscard]] Record open_position(const PositionRequest& request);
/// For people to play what open_position() gave. If the request is for a new game and names no
/// players, they are seated by the game's custom, or else by `program_starts`.
[[nodiscard]] Record seated_for_play(Record record, const PositionRequest& request,
                                     bool program_starts);

}  // namespace parlour

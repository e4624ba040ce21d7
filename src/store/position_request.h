#pragma once

#include <optional>
#include <string>
#include <vector>

#include "table/record.h"

namespace parlour {

/// A position as both programs' command lines name it, still as the user typed it.
struct PositionRequest {
    std::string source;  ///< A game's id or a file.
    std::string preset;
    std::vector<std::string> settings;  ///< Each `OPTION=VALUE`.
    std::optional<std::string> seed;
    std::string moves;
    std::vector<std::string> players;  ///< For the first seats; the rest keep theirs.

    [[nodiscard]] bool names_file() const;
};

/// Throws an Error that names the cause.
[[nodiscard]] Record open_position(const PositionRequest& request);

}  // namespace parlour

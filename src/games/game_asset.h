#pragma once

#include <algorithm>
#include <string>

#include "games/assets.h"

namespace parlour {

/// A file in the folder of the game with this id. Empty if there is none.
[[nodiscard]] inline std::string_view game_asset(std::string_view id, std::string_view file) {
    std::string path(id);
    std::ranges::replace(path, '-', '_');
    return find_asset(path.append("/").append(file));
}

}  // namespace parlour

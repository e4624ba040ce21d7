#pragma once

#include <map>
#include <string>

namespace parlour::game_pages {

/// The text of each file, by its path in docs/games.
using Files = std::map<std::string, std::string>;

/// A page for each game, the index, and their pictures. Throws Error for a faulty help.md.
[[nodiscard]] Files all_files();

}  // namespace parlour::game_pages

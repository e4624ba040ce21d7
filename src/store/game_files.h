#pragma once

#include <filesystem>

#include "table/record.h"

/// Games as the user's own files. Each function throws an Error that names the file and the cause.
namespace parlour {

/// A game that has been a file is never ranked.
[[nodiscard]] Record open_game(const std::filesystem::path& path);
void save_game(const Record& record, const std::filesystem::path& path);

}  // namespace parlour

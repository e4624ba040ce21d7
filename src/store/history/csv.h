#pragma once

#include "store/history/archive.h"

namespace parlour::history {

/// Writes every kept game of one kind, or of all, as RFC 4180 has it. Returns how many.
/// Throws an Error that names the file.
int export_csv(const Archive& archive, const std::string& game, const std::filesystem::path& path);

}  // namespace parlour::history

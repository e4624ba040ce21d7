#pragma once

#include <string>
#include <string_view>

#include "table/record.h"

/// Parlour's own save format, described in docs/saves.md.
namespace parlour {

inline constexpr std::string_view save_extension = ".parlour";
inline constexpr std::size_t largest_save = std::size_t{16} << 20;

[[nodiscard]] std::string write_save(const Record& record);
/// Checks the whole text, and replays every line of it. Throws an Error that names the cause.
[[nodiscard]] Record read_save(std::string_view text);

}  // namespace parlour

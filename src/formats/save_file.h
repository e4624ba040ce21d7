#pragma once

#include <string>
#include <string_view>

#include "formats/collection.h"

/// Parlour's own save format, described in docs/saves.md.
namespace parlour {

inline constexpr std::string_view save_extension = ".parlour";
inline constexpr std::size_t largest_save = std::size_t{16} << 20;

/// Throws Error rather than write what could not be read.
[[nodiscard]] std::string write_save(const Record& record);
/// One save that holds the games of all these. Throws Error as write_save() does.
[[nodiscard]] std::string joined_saves(const std::vector<std::string>& saves);

/// Checks the whole text, and replays every line of it. Throws an Error that names the cause.
[[nodiscard]] Record read_save(std::string_view text);

/// A fuzzer's saves never match theirs.
enum class Checksum { must_match, ignored };

/// The same for each game of a joined save.
[[nodiscard]] Collection read_saves(std::string_view text, Checksum sum = Checksum::must_match);

}  // namespace parlour

#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "core/message.h"

/// Reading and writing whole files. Each function throws an Error that gives only the cause;
/// the caller knows best how to name the file.
namespace parlour {

/// Whether a word that the user typed is a file, or looks as if they meant one. It does not throw.
[[nodiscard]] bool may_name_file(const std::string& word);

[[nodiscard]] std::string read_file(const std::filesystem::path& path, std::size_t most_bytes);

/// Whenever the program or the machine stops, the file is either as it was or wholly new.
void write_file(const std::filesystem::path& path, std::string_view text);
/// The same, but it makes the file's folder if need be.
void write_file_and_folder(const std::filesystem::path& path, std::string_view text);
void make_folder(const std::filesystem::path& path);

/// As many as can be listed, in no order. It does not throw.
[[nodiscard]] std::vector<std::filesystem::path> files_in(const std::filesystem::path& folder);
/// Those of the files that are there, by when they were written. It does not throw.
[[nodiscard]] std::vector<std::filesystem::path> oldest_first(
    const std::vector<std::filesystem::path>& files);

/// Renames a file to a free name beside it, such as `go.damaged.parlour`, and returns that.
std::filesystem::path keep_aside(const std::filesystem::path& path, std::string_view tag);

/// Keeps aside one of Parlour's own files that is damaged, so that it is not overwritten.
/// Returns a message that names the file, the cause and where it now is. If the file cannot be
/// moved, the Error names it and the cause.
[[nodiscard]] Message quarantine(const std::filesystem::path& path, const Message& cause);

}  // namespace parlour

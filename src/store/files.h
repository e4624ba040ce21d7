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

/// For a file with secrets that is written at every move of a network game. Only its owner can read
/// it. It is whole whenever the program stops, but does not wait for the disk, so a power cut may
/// leave an earlier version.
void write_private_file(const std::filesystem::path& path, std::string_view text);

/// Renames a file to a free name beside it, such as `go.damaged.parlour`, and returns that.
std::filesystem::path keep_aside(const std::filesystem::path& path, std::string_view tag);

/// Keeps aside one of Parlour's own files that could not be read, so that it is not overwritten.
/// Returns a message that names the file, the cause and where it now is. It does not throw.
[[nodiscard]] Message quarantine(const std::filesystem::path& path, const Message& cause);

}  // namespace parlour

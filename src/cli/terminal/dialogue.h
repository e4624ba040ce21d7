#pragma once

#include <optional>
#include <string>

#include "cli/console.h"

/// Talking with the person at the terminal.
namespace parlour::cli {

/// The trimmed line typed after `prompt`; empty at the end of the input.
/// Throws Error for a line far longer than anybody types.
[[nodiscard]] std::optional<std::string> ask(const Console& console, std::string_view prompt);

/// "quit" or "exit", in any case.
[[nodiscard]] bool is_quit(std::string_view answer);

/// Asks until it gets yes or no. An empty line, or none, means `usual`.
[[nodiscard]] bool confirm(const Console& console, std::string_view question, bool usual);
/// A file's name as people type it: perhaps in quotes, or with ~ for their home.
[[nodiscard]] std::filesystem::path typed_path(std::string_view text);

/// Takes the last answer, and all else, off the screen. Does nothing if there is no screen.
void clear_screen(const Console& console);

/// One paragraph, broken between words to fit a terminal.
[[nodiscard]] std::string wrapped(std::string_view paragraph);

}  // namespace parlour::cli

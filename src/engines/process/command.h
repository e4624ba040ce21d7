#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace parlour::engines {

/// Splits a command into words as a shell would, with quotes, backslashes and a leading `~/`.
/// Nothing else is special. Throws Error if it is empty or a quote is left open.
[[nodiscard]] std::vector<std::string> split_command(std::string_view command);

/// `text` as one word, for split_command() or a shell.
[[nodiscard]] std::string shell_word(std::string_view text);

/// The file that a command's first word names, found through PATH unless it has a slash.
/// Throws Error if there is none, or it cannot be run.
[[nodiscard]] std::string find_program(const std::string& word);

}  // namespace parlour::engines

#include "engines/process/command.h"

#include <algorithm>
#include <cstdlib>
#include <filesystem>

#include <unistd.h>

#include "core/error.h"
#include "core/text.h"

namespace parlour::engines {
namespace {

std::string environment(const char* name) {
    const char* value = std::getenv(name);
    return value == nullptr ? "" : value;
}

char take(std::string_view& rest) {
    const char next = rest.front();
    rest.remove_prefix(1);
    return next;
}

/// Takes up to and including the closing quote.
std::string take_quoted(std::string_view& rest, char quote_mark) {
    constexpr std::string_view escapable = "\"\\$`";
    std::string text;
    while (!rest.empty()) {
        const char next = take(rest);
        if (next == quote_mark) return text;
        const bool escapes = next == '\\' && quote_mark == '"' && !rest.empty() &&
                             escapable.find(rest.front()) != std::string_view::npos;
        text += escapes ? take(rest) : next;
    }
    throw Error(say("a quote is left open in the command"));
}

bool starts_with_space(std::string_view text) {
    return trimmed(text.substr(0, 1)).empty();
}

std::string take_word(std::string_view& rest) {
    std::string word;
    if (rest.starts_with("~/")) {
        word = environment("HOME");
        take(rest);
    }
    while (!rest.empty() && !starts_with_space(rest)) {
        const char next = take(rest);
        if (next == '\'' || next == '"') {
            word += take_quoted(rest, next);
        } else {
            word += next == '\\' && !rest.empty() ? take(rest) : next;
        }
    }
    return word;
}

bool can_run(const std::string& path) {
    std::error_code ignored;
    return std::filesystem::is_regular_file(path, ignored) && access(path.c_str(), X_OK) == 0;
}

}  // namespace

std::vector<std::string> split_command(std::string_view command) {
    std::vector<std::string> parts;
    while (!command.empty()) {
        if (starts_with_space(command)) {
            take(command);
        } else {
            parts.push_back(take_word(command));
        }
    }
    if (parts.empty()) throw Error(say("the command is empty"));
    return parts;
}

std::string shell_word(std::string_view text) {
    const auto is_plain = [](char letter) {
        return (letter >= 'a' && letter <= 'z') || (letter >= '-' && letter <= '9') ||
               letter == '_';
    };
    if (!text.empty() && std::ranges::all_of(lower_case(text), is_plain)) return std::string(text);
    std::string word = "'";
    for (const char letter : text) word += letter == '\'' ? R"('\'')" : std::string(1, letter);
    return word + "'";
}

std::string find_program(const std::string& word) {
    std::error_code ignored;
    if (word.find('/') != std::string::npos) {
        if (can_run(word)) return word;
        if (std::filesystem::exists(word, ignored)) {
            throw Error(say("{0} is not a program that you may run", word));
        }
    } else {
        // Debian keeps engines in /usr/games, which many a PATH lacks.
        const std::string folders = environment("PATH") + ":/usr/games";
        for (const std::string_view folder : split(folders, ':')) {
            std::string path = std::filesystem::path(folder) / word;
            if (!folder.empty() && can_run(path)) return path;
        }
    }
    throw Error(say("there is no program {0}", word));
}

}  // namespace parlour::engines

#include "cli/terminal/dialogue.h"

#include <algorithm>
#include <cstdlib>
#include <istream>
#include <ostream>

#include "core/error.h"
#include "core/text.h"

namespace parlour::cli {

std::optional<std::string> ask(const Console& console, std::string_view prompt) {
    constexpr std::size_t longest_line = 10'000;
    console.out << prompt << std::flush;
    std::string line;
    for (char next = 0; console.in.get(next) && next != '\n';) {
        if (line.size() == longest_line) {
            throw Error(say("a line of input is longer than {0} bytes", longest_line));
        }
        line += next;
    }
    // A terminal has echoed the end of the line already.
    if (!console.out_is_terminal || !console.in) console.out << '\n';
    if (!console.in && line.empty()) return std::nullopt;

    constexpr std::string_view byte_order_mark = "\xef\xbb\xbf";
    if (line.starts_with(byte_order_mark)) line.erase(0, byte_order_mark.size());
    return std::string(trimmed(line));
}

bool is_quit(std::string_view answer) {
    const std::string word = lower_case(answer);
    return word == "quit" || word == "exit";
}

bool confirm(const Console& console, std::string_view question, bool usual) {
    const std::string prompt = std::string(question) + (usual ? " [Y/n] " : " [y/N] ");
    while (true) {
        const std::string answer = lower_case(ask(console, prompt).value_or(""));
        if (answer.empty()) return usual;
        if (answer == "y" || answer == "yes") return true;
        if (answer == "n" || answer == "no") return false;
    }
}

std::filesystem::path typed_path(std::string_view text) {
    const bool quoted = text.size() > 2 && text.front() == text.back() &&
                        (text.front() == '"' || text.front() == '\'');
    if (quoted) text = text.substr(1, text.size() - 2);
    const char* home = std::getenv("HOME");
    if (home != nullptr && text.starts_with("~/")) return std::string(home).append(text.substr(1));
    return text;
}

void clear_screen(const Console& console) {
    // The answer is erased first, because some terminals move a cleared screen to the scrollback.
    constexpr std::string_view erase_line_above = "\x1b[A\x1b[2K";
    constexpr std::string_view go_home_and_erase_below = "\x1b[H\x1b[J";
    if (console.out_is_terminal) console.out << erase_line_above << go_home_and_erase_below;
}

std::string wrapped(std::string_view paragraph) {
    constexpr std::size_t width = 79;
    std::string text;
    std::size_t column = 0;
    for (const std::string_view word : words(paragraph)) {
        if (column > 0) {
            const bool fits = column + 1 + word.size() <= width;
            text += fits ? ' ' : '\n';
            column = fits ? column + 1 : 0;
        }
        text += word;
        column += word.size();
    }
    return text + '\n';
}

}  // namespace parlour::cli

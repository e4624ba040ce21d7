#include "formats/text_lines.h"

#include <algorithm>

#include "core/text.h"

namespace parlour {
namespace {

bool is_padding(char sign) {
    return static_cast<unsigned char>(sign) <= ' ' || sign == ',' || sign == ';';
}

std::string_view bare(std::string_view line) {
    while (!line.empty() && is_padding(line.front())) line.remove_prefix(1);
    while (!line.empty() && is_padding(line.back())) line.remove_suffix(1);
    const bool is_quoted = line.starts_with('"') && line.find('"', 1) == line.size() - 1;
    return is_quoted ? trimmed(line.substr(1, line.size() - 2)) : line;
}

}  // namespace

bool TextLines::next() {
    line_ = {};
    while (line_.empty() && !rest_.empty()) {
        const auto is_end = [](char sign) { return sign == '\n' || sign == '\r'; };
        const std::size_t length = std::ranges::find_if(rest_, is_end) - rest_.begin();
        line_ = bare(rest_.substr(0, length));
        rest_.remove_prefix(length);
        if (!rest_.empty()) rest_.remove_prefix(rest_.starts_with("\r\n") ? 2 : 1);
        ++number_;
    }
    return !line_.empty();
}

std::string_view take_word(std::string_view& text, std::string_view separators) {
    text.remove_prefix(std::min(text.find_first_not_of(separators), text.size()));
    const std::string_view word = text.substr(0, text.find_first_of(separators));
    text.remove_prefix(word.size());
    return word;
}

bool is_move_number(std::string_view word) {
    return (word.ends_with('.') || word.ends_with(')')) &&
           parse_integer(word.substr(0, word.size() - 1));
}

Error error_at_line(int line, const Message& cause) {
    return Error(say("line {0}: {1}", line, cause));
}

}  // namespace parlour

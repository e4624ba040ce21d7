#include "core/text.h"

#include <algorithm>
#include <cstdint>
#include <cstdlib>

namespace parlour {
namespace {

constexpr std::string_view white_space = " \t\r\n\f\v";

std::string shifted(std::string_view text, char from, char to) {
    std::string result(text);
    for (char& letter : result) {
        if (letter >= from && letter < from + 26) letter = static_cast<char>(letter - from + to);
    }
    return result;
}

/// The bytes in the first character, or 0 if it is a control or malformed by RFC 3629.
std::size_t printable_length(std::string_view text) {
    const auto lead = static_cast<unsigned char>(text.front());
    if (lead < 0x80) return lead >= 0x20 && lead != 0x7f ? 1 : 0;
    if (lead < 0xc2 || lead > 0xf4) return 0;
    const std::size_t length = lead >= 0xf0 ? 4 : lead >= 0xe0 ? 3 : 2;
    if (text.size() < length) return 0;
    unsigned code = lead & (0x7fU >> length);
    for (const char next : text.substr(1, length - 1)) {
        if ((next & 0xc0) != 0x80) return 0;
        code = code << 6 | (next & 0x3f);
    }
    const unsigned least = length == 4 ? 0x10000 : length == 3 ? 0x800 : 0xa0;
    const bool surrogate = code >= 0xd800 && code <= 0xdfff;
    return code >= least && code <= 0x10ffff && !surrogate ? length : 0;
}

}  // namespace

std::string lower_case(std::string_view text) {
    return shifted(text, 'A', 'a');
}

std::string upper_case(std::string_view text) {
    return shifted(text, 'a', 'A');
}

std::string_view trimmed(std::string_view text) {
    const auto first = text.find_first_not_of(white_space);
    if (first == std::string_view::npos) return {};
    return text.substr(first, text.find_last_not_of(white_space) - first + 1);
}

std::vector<std::string_view> split(std::string_view text, char separator) {
    std::vector<std::string_view> parts;
    for (auto at = text.find(separator); at != std::string_view::npos; at = text.find(separator)) {
        parts.push_back(text.substr(0, at));
        text.remove_prefix(at + 1);
    }
    parts.push_back(text);
    return parts;
}

std::vector<std::string_view> words(std::string_view text) {
    std::vector<std::string_view> found;
    for (text = trimmed(text); !text.empty();) {
        const auto end = std::min(text.find_first_of(white_space), text.size());
        found.push_back(text.substr(0, end));
        text = trimmed(text.substr(end));
    }
    return found;
}

std::string join(const std::vector<std::string>& parts, std::string_view separator) {
    std::string result;
    for (const std::string& part : parts) {
        if (&part != parts.data()) result += separator;
        result += part;
    }
    return result;
}

std::string printable(std::string_view text, int max_characters) {
    std::string result;
    for (int count = 0; count < max_characters && !text.empty(); ++count) {
        const std::size_t length = printable_length(text);
        result += length == 0 ? "?" : text.substr(0, length);
        text.remove_prefix(std::max<std::size_t>(length, 1));
    }
    return result;
}

std::optional<int> parse_hundredths(std::string_view text) {
    const auto point = std::min(text.find_first_of(".,"), text.size());
    std::string decimals(text.substr(std::min(point + 1, text.size())));
    const bool has_digit = text.find_first_of("0123456789") != std::string_view::npos;
    const bool is_exact = decimals.find_first_not_of('0', 2) == std::string::npos;
    if (!has_digit || !is_exact || decimals.starts_with('-')) return std::nullopt;
    decimals.resize(2, '0');
    return parse_integer(std::string(text.substr(0, point)) + decimals);
}

std::string hundredths_text(int hundredths) {
    const auto size = std::abs(std::int64_t{hundredths});
    std::string text = (hundredths < 0 ? "-" : "") + std::to_string(size / 100);
    if (size % 100 == 0) return text;
    text += '.' + std::to_string(size / 10 % 10);
    return size % 10 == 0 ? text : text + std::to_string(size % 10);
}

std::string quote(std::string_view text) {
    constexpr int longest = 60;
    const std::string shown = printable(text, longest);
    return "'" + shown + (shown.size() < text.size() ? "…'" : "'");
}

}  // namespace parlour

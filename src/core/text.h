#pragma once

#include <charconv>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

/// Small string helpers that ignore the locale, as notation and files must.
namespace parlour {

[[nodiscard]] std::string lower_case(std::string_view text);
[[nodiscard]] std::string upper_case(std::string_view text);
[[nodiscard]] std::string_view trimmed(std::string_view text);

/// Keeps empty parts. The parts point into `text`.
[[nodiscard]] std::vector<std::string_view> split(std::string_view text, char separator);
/// Splits at runs of white space. The words point into `text`.
[[nodiscard]] std::vector<std::string_view> words(std::string_view text);
[[nodiscard]] std::string join(const std::vector<std::string>& parts, std::string_view separator);

/// `text` as valid UTF-8 with no control characters, cut to `max_characters`.
[[nodiscard]] std::string printable(std::string_view text, int max_characters);
/// A user's input, in quotes and made short and printable, for an error message.
[[nodiscard]] std::string quote(std::string_view text);

/// Empty unless the whole text is a decimal number that fits.
template <class Integer = int>
[[nodiscard]] std::optional<Integer> parse_integer(std::string_view text) {
    Integer value{};
    const char* const first = std::to_address(text.begin());
    const char* const last = std::to_address(text.end());
    const auto [stop, error] = std::from_chars(first, last, value);
    if (error != std::errc{} || stop != last) return std::nullopt;
    return value;
}

/// 650 for "6.5" or "6,5". Empty unless it has at most two decimals, and fits.
[[nodiscard]] std::optional<int> parse_hundredths(std::string_view text);
/// "6.5" for 650, and "7" for 700.
[[nodiscard]] std::string hundredths_text(int hundredths);

}  // namespace parlour

#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/cell.h"
#include "core/text.h"

namespace parlour::engines {

/// The column and then the row, from 0: `10,9`.
[[nodiscard]] inline std::string coordinates(Cell point) {
    return std::to_string(point.x) + ',' + std::to_string(point.y);
}

/// Empty unless the text is exactly `count` whole numbers with commas between them.
[[nodiscard]] inline std::vector<int> comma_numbers(std::string_view text, std::size_t count) {
    std::vector<int> numbers;
    for (const std::string_view part : split(text, ',')) {
        const auto number = parse_integer(trimmed(part));
        if (!number) return {};
        numbers.push_back(*number);
    }
    return numbers.size() == count ? numbers : std::vector<int>{};
}

/// A line's first word in capitals, and the rest.
[[nodiscard]] inline std::pair<std::string, std::string> keyword_and_rest(std::string_view line) {
    line = trimmed(line);
    const auto keyword = line.substr(0, line.find_first_of(" \t"));
    return {upper_case(keyword), std::string(trimmed(line.substr(keyword.size())))};
}

}  // namespace parlour::engines

#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

/// Reads the files of numbers that people type or save from a spreadsheet: maps and terrain.
namespace parlour {

struct NumberRow {
    int line = 0;  ///< In the file, from 1.
    /// As text, since a row of digits may be longer than any integer. A decimal mark is a point.
    std::vector<std::string> numbers;

    bool operator==(const NumberRow&) const = default;
};

/// Whether the numbers may have decimals, so that `1,5` can be one of them.
enum class Decimals { none, possible };

/// Takes any line ends, a byte-order mark, quotes, and spaces, tabs, commas or semicolons between
/// numbers. It skips empty rows, comments from `#` on, and lines of words above or below the
/// numbers. There is at least one row. Throws an Error that names the line which is in doubt.
[[nodiscard]] std::vector<NumberRow> read_number_rows(std::string_view text, Decimals decimals);

/// Empty unless the whole text is one finite number.
[[nodiscard]] std::optional<double> parse_number(std::string_view text);

}  // namespace parlour

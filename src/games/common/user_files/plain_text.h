#pragma once

#include <string>
#include <string_view>

namespace parlour {

/// What people and spreadsheets put between the values of a row.
inline constexpr std::string_view value_separators = " \t,;";

/// A user's file with line feeds for its line ends, and without the marks and quotes that editors
/// and spreadsheets add. Throws Error if it is not text.
[[nodiscard]] std::string plain_text(std::string_view text);

}  // namespace parlour

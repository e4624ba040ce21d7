#pragma once

#include <string>
#include <vector>

#include "core/text.h"

namespace parlour::game_pages {

[[nodiscard]] inline std::string code(std::string_view text) {
    return "`" + std::string(text) + "`";
}

[[nodiscard]] inline std::string table_row(const std::vector<std::string>& cells) {
    return "| " + join(cells, " | ") + " |\n";
}

/// With the blank line that must come before a table.
[[nodiscard]] inline std::string table_head(const std::vector<std::string>& titles) {
    return "\n" + table_row(titles) + table_row(std::vector<std::string>(titles.size(), "---"));
}

}  // namespace parlour::game_pages

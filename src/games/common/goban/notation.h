#pragma once

#include <optional>
#include <string>

#include "games/common/board/edits.h"

/// Points as the Go Text Protocol names them: columns skip `i`, and rows count from the bottom.
namespace parlour::goban {

[[nodiscard]] std::string column_name(int x);
[[nodiscard]] std::string point_name(Cell point, Size size);
/// Separated by spaces.
[[nodiscard]] std::string point_names(const std::vector<Cell>& points, Size size);
/// Empty unless the text is letters and a number. Throws Error if the board has no such point.
[[nodiscard]] std::optional<Cell> parse_point(std::string_view text, Size size);
/// parse_edit() with these names. Throws Error.
[[nodiscard]] Edit parse_stone_edit(std::string_view text, Size size, const EditSyntax& syntax);

}  // namespace parlour::goban

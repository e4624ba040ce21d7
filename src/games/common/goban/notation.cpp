#include "games/common/goban/notation.h"

#include "core/error.h"
#include "core/text.h"

namespace parlour::goban {
namespace {

constexpr int skipped_letter = 'i' - 'a';

/// With rows counted from the bottom. The point may be off the board.
Cell without_column_i(Cell named) {
    if (named.x == skipped_letter) throw Error(say("there is no column i; j comes after h"));
    return {named.x < skipped_letter ? named.x : named.x - 1, named.y};
}

Cell read_upside_down(std::string_view text) {
    const auto named = parse_cell(text);
    if (!named) throw Error(say("{0} is not a point such as d4", quote(text)));
    return without_column_i(*named);
}

char column_letter(int x) {
    return static_cast<char>('a' + x + int{x >= skipped_letter});
}

Cell upright(Cell point, Size size) {
    return {point.x, size.height - 1 - point.y};
}

}  // namespace

std::string column_name(int x) {
    return {column_letter(x)};
}

std::string point_name(Cell point, Size size) {
    const int row = size.height - point.y;
    const auto digit = [](int value) { return static_cast<char>('0' + value); };
    if (row < 10) return {column_letter(point.x), digit(row)};
    return {column_letter(point.x), digit(row / 10), digit(row % 10)};
}

std::string point_names(const std::vector<Cell>& points, Size size) {
    std::string names;
    for (const Cell point : points) names += (names.empty() ? "" : " ") + point_name(point, size);
    return names;
}

std::optional<Cell> parse_point(std::string_view text, Size size) {
    const auto named = parse_cell(text);
    if (!named) return std::nullopt;
    const Cell point = without_column_i(*named);
    if (!size.contains(point)) throw Error(say("{0} is off the board", text));
    return upright(point, size);
}

Edit parse_stone_edit(std::string_view text, Size size, const EditSyntax& syntax) {
    Edit edit = parse_edit(text, size, read_upside_down, syntax);
    for (auto& [point, mark] : edit.marks) point = upright(point, size);
    return edit;
}

}  // namespace parlour::goban

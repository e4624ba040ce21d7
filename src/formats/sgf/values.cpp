#include "formats/sgf/values.h"

#include <algorithm>

#include "core/text.h"

namespace parlour::sgf {
namespace {

/// Lines 27 to 52 are capitals.
constexpr std::string_view line_letters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
constexpr int small_letters = 26;
/// Up to this size, `tt` is a pass.
constexpr int largest_old_side = 19;

/// The length of the line end that begins `text`: LF, CR, or the two in either order.
std::size_t line_end_length(std::string_view text) {
    if (text.starts_with("\r\n") || text.starts_with("\n\r")) return 2;
    return text.starts_with('\n') || text.starts_with('\r') ? 1 : 0;
}

std::optional<Cell> find_point(std::string_view value, const BoardKind& board) {
    constexpr std::size_t longest_point = 4;
    value = trimmed(value);
    if (value.size() > longest_point) return std::nullopt;
    const std::string lower = lower_case(value);
    // Othello programs write `f5` as well as `fe`.
    if (board.game == BoardGame::reversi && parse_cell(lower)) return board.cell_named(lower);
    if (board.side <= small_letters) value = lower;
    if (value.size() != 2) return std::nullopt;
    const Cell cell{static_cast<int>(line_letters.find(value[0])),
                    static_cast<int>(line_letters.find(value[1]))};
    return board.contains(cell) ? std::optional(cell) : std::nullopt;
}

Cell point_of(std::string_view value, const BoardKind& board) {
    if (const auto cell = find_point(value, board)) return *cell;
    throw Error(say("{0} is no point of a {1}×{1} board", quote(value), board.side));
}

bool is_pass(std::string_view value, const BoardKind& board) {
    const std::string word = lower_case(value);
    if (word.empty() || word == pass_action) return true;
    if (word == "tt") return board.side <= largest_old_side;
    return board.game == BoardGame::reversi &&
           (value == "PA" || (word == "pa" && !find_point(value, board)));
}

}  // namespace

std::string_view value_of(const Properties& properties, const std::string& name) {
    const auto found = properties.find(name);
    return found == properties.end() || found->second.empty() ? "" : trimmed(found->second.front());
}

std::string text_of(std::string_view value) {
    std::string text;
    while (!value.empty()) {
        const bool is_escaped = value.front() == '\\' && value.size() > 1;
        if (is_escaped) value.remove_prefix(1);
        const std::size_t line_end = line_end_length(value);
        if (line_end == 0) text += value.front();
        if (line_end > 0 && !is_escaped) text += '\n';
        value.remove_prefix(std::max<std::size_t>(line_end, 1));
    }
    return text;
}

std::string simple_text_of(const Properties& properties, const std::string& name) {
    std::string text = text_of(value_of(properties, name));
    std::ranges::replace_if(text, [](char sign) { return sign == '\n' || sign == '\t'; }, ' ');
    return text;
}

std::string escaped(std::string_view text) {
    std::string value;
    for (const char sign : text) {
        if (sign == ']' || sign == '\\') value += '\\';
        value += sign;
    }
    return value;
}

std::string property_text(const std::string& name, const std::vector<std::string>& values) {
    const bool is_name =
        !name.empty() &&
        name.find_first_not_of("ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789") == std::string::npos;
    if (!is_name || values.empty()) return "";
    std::string text = name;
    for (const std::string& value : values) {
        text += '[';
        bool after_backslash = false;
        for (const char sign : value) {
            if (sign == ']' && !after_backslash) text += '\\';
            text += sign;
            after_backslash = sign == '\\' && !after_backslash;
        }
        text += after_backslash ? "\\]" : "]";
    }
    return text;
}

Rectangle rectangle_of(std::string_view value, const BoardKind& board) {
    const auto colon = value.find(':');
    const Cell one = point_of(value.substr(0, colon), board);
    const Cell other =
        colon == std::string_view::npos ? one : point_of(value.substr(colon + 1), board);
    return {{std::min(one.x, other.x), std::min(one.y, other.y)},
            {std::max(one.x, other.x), std::max(one.y, other.y)}};
}

std::string action_of(std::string_view value, const BoardKind& board) {
    return is_pass(value, board) ? std::string(pass_action) : board.name_of(point_of(value, board));
}

std::string point_text(Cell cell, const BoardKind& board) {
    if (board.game == BoardGame::reversi) return board.name_of(cell);
    return {line_letters[cell.x], line_letters[cell.y]};
}

std::string pass_text(const BoardKind& board) {
    return board.game == BoardGame::reversi ? "PA" : "";
}

}  // namespace parlour::sgf

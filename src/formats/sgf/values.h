#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "formats/boards.h"

/// SGF's types of value: texts, points and moves.
namespace parlour::sgf {

/// Values keep their backslashes, since only a property's type says what `\:` means.
using Properties = std::map<std::string, std::vector<std::string>>;

// Private properties, for what SGF has no words for. Other programs pass over them.
inline constexpr const char* own_options = "XPOPTIONS";  ///< `wrap=true`
inline constexpr const char* own_step = "XPSTEP";        ///< `2:accept`
inline constexpr const char* own_deal = "XPDEAL";        ///< The dead stones that were proposed.
inline constexpr const char* own_place = "XPHERE";       ///< Where the game stands.

/// The first value, trimmed but still escaped; empty if there is none.
[[nodiscard]] std::string_view value_of(const Properties& properties, const std::string& name);
/// A Text value without its escapes and soft line breaks, and with line feeds for its line ends.
[[nodiscard]] std::string text_of(std::string_view value);
/// The first value as a SimpleText, which is on one line.
[[nodiscard]] std::string simple_text_of(const Properties& properties, const std::string& name);
[[nodiscard]] std::string escaped(std::string_view text);

/// `PB[Ada]`. Empty for a name that SGF does not allow. No value can break out of its brackets.
[[nodiscard]] std::string property_text(const std::string& name,
                                        const std::vector<std::string>& values);

/// Both corners are inside it.
struct Rectangle {
    Cell first;
    Cell last;

    [[nodiscard]] int area() const { return (last.x - first.x + 1) * (last.y - first.y + 1); }
};

/// Reads `dd` or `aa:cb`. Throws Error if it is not on the board.
[[nodiscard]] Rectangle rectangle_of(std::string_view value, const BoardKind& board);
/// A move in the game's own notation. Throws Error if it is not on the board.
[[nodiscard]] std::string action_of(std::string_view value, const BoardKind& board);

[[nodiscard]] std::string point_text(Cell cell, const BoardKind& board);
[[nodiscard]] std::string pass_text(const BoardKind& board);

}  // namespace parlour::sgf

#include "core/cell.h"

#include "core/text.h"

namespace parlour {

std::string_view direction_name(Direction direction) {
    constexpr std::array<std::string_view, 4> names{"up", "right", "down", "left"};
    return names[static_cast<int>(direction)];
}

std::string letters(int index) {
    const char last = static_cast<char>('a' + index % 26);
    return index < 26 ? std::string(1, last) : letters(index / 26 - 1) + last;
}

std::string cell_name(Cell cell) {
    return letters(cell.x) + std::to_string(cell.y + 1);
}

std::optional<Cell> parse_cell(std::string_view name) {
    constexpr std::size_t most_letters = 3;
    const auto letter_count = name.find_first_not_of("abcdefghijklmnopqrstuvwxyz");
    if (letter_count == 0 || letter_count > most_letters) return std::nullopt;
    const auto row = parse_integer(name.substr(letter_count));
    if (!row || *row < 0) return std::nullopt;
    int column = 0;
    for (const char letter : name.substr(0, letter_count)) column = column * 26 + letter - 'a' + 1;
    return Cell{column - 1, *row - 1};
}

}  // namespace parlour

#include "core/cell.h"

#include <algorithm>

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
    const int row = cell.y + 1;
    if (cell.x < 0 || cell.x >= 26 || row < 1 || row > 99) {
        return letters(cell.x) + std::to_string(row);
    }
    // Every move of a game is named, so the usual names are made without joining strings.
    const bool two_digits = row >= 10;
    std::string name{static_cast<char>('a' + cell.x),
                     static_cast<char>('0' + (two_digits ? row / 10 : row)),
                     static_cast<char>('0' + row % 10)};
    name.erase(two_digits ? 3 : 2);
    return name;
}

std::optional<Cell> parse_cell(std::string_view name) {
    constexpr std::size_t most_letters = 3;
    const auto is_letter = [](char each) { return each >= 'a' && each <= 'z'; };
    const std::size_t letter_count = std::ranges::find_if_not(name, is_letter) - name.begin();
    if (letter_count == 0 || letter_count > most_letters) return std::nullopt;
    const auto row = parse_integer(name.substr(letter_count));
    if (!row || *row < 0) return std::nullopt;
    int column = 0;
    for (const char letter : name.substr(0, letter_count)) column = column * 26 + letter - 'a' + 1;
    return Cell{column - 1, *row - 1};
}

}  // namespace parlour

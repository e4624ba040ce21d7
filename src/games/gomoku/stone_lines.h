#pragma once

#include <cstdint>
#include <vector>

#include "core/cell.h"
#include "core/seat.h"

namespace parlour::gomoku {

/// Each seat's stones as a word for every row, column and diagonal of a board with closed edges.
/// It spares the rules from walking along lines after nearly every move.
class StoneLines {
public:
    explicit StoneLines(int size) : size_(size), words_(2 * lines_per_size * size) {}

    void add(Seat seat, Cell point) {
        for_lines(seat, point, [this](int line, std::uint32_t bit) { words_[line] |= bit; });
    }

    /// Whether a line through the point would hold five in a row, or more, with a stone there.
    [[nodiscard]] bool has_five_with(Seat seat, Cell point) const {
        std::uint32_t fives = 0;
        for_lines(seat, point, [&](int line, std::uint32_t bit) {
            const std::uint32_t stones = words_[line] | bit;
            const std::uint32_t pairs = stones & stones >> 1;
            fives |= pairs & pairs >> 2 & stones >> 4;
        });
        return fives != 0;
    }

    bool operator==(const StoneLines&) const = default;

private:
    /// Rows, columns, and twice as many diagonals of each kind.
    static constexpr int lines_per_size = 6;

    void for_lines(Seat seat, Cell point, auto visit) const {
        const int size = size_;
        const int first = seat * lines_per_size * size;
        visit(first + point.y, 1U << point.x);
        visit(first + size + point.x, 1U << point.y);
        visit(first + 3 * size + point.x - point.y, 1U << point.x);
        visit(first + 4 * size + point.x + point.y, 1U << point.x);
    }

    int size_;
    std::vector<std::uint32_t> words_;
};

}  // namespace parlour::gomoku

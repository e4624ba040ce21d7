#pragma once

#include <cstdint>
#include <string_view>

#include "core/grid.h"

namespace parlour::minesweeper {

/// What a layout must fit.
struct Order {
    Size size;
    int mine_count = 0;
    Cell first;  ///< No mine lies on this cell or its neighbours.
};

/// Where the mines are.
class Layout {
public:
    explicit Layout(Size size) : mines_(size), numbers_(size) {}
    /// Reads what text() writes. Throws Error unless it fits the order.
    [[nodiscard]] static Layout read(std::string_view text, const Order& order);

    [[nodiscard]] bool has_mine(Cell cell) const { return mines_[cell] != 0; }
    /// How many neighbours are mines.
    [[nodiscard]] int number(Cell cell) const { return numbers_[cell]; }
    /// The mines' cells: "a1 c4 h2".
    [[nodiscard]] std::string text() const;

    /// Lays a mine, or lifts the one that is there.
    void toggle(Cell cell);

    bool operator==(const Layout&) const = default;

private:
    Grid<std::uint8_t> mines_;
    Grid<int> numbers_;
};

}  // namespace parlour::minesweeper

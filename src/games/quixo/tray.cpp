#include "games/quixo/tray.h"

#include <algorithm>

namespace parlour::quixo {

Push::Push(Cell taken, Cell end)
    : from(taken),
      to(end),
      step{std::clamp(taken.x - end.x, -1, 1), std::clamp(taken.y - end.y, -1, 1)} {
    for (Cell cell = to; cell != from + step; cell = cell + step) span |= cube_at(cell);
}

const Tray& Tray::of_side(int side) {
    static const std::array trays{Tray(3), Tray(4), Tray(5)};
    return trays.at(side - smallest_side);
}

Tray::Tray(int side) : side_(side) {
    const int last = side - 1;
    for (const Cell cell : size()) {
        if (cell.x % last == 0 || cell.y % last == 0) add_pushes(cell);
    }
    for (int index = 0; index < side; ++index) {
        add_line({0, index}, {1, 0});
        add_line({index, 0}, {0, 1});
    }
    add_line({0, 0}, {1, 1});
    add_line({0, last}, {1, -1});
}

void Tray::add_pushes(Cell from) {
    rim_ |= cube_at(from);
    const int last = side_ - 1;
    for (const Cell end : {Cell{from.x, 0}, {last, from.y}, {from.x, last}, {0, from.y}}) {
        if (end != from) pushes_.emplace_back(from, end);
    }
}

void Tray::add_line(Cell first, Cell step) {
    const Tally one = Tally{1} << 4 * lines_.size();
    lines_.push_back(0);
    for (int index = 0; index < side_; ++index) {
        const Cell cell = first + step * index;
        lines_.back() |= cube_at(cell);
        for (unsigned row = 0; row < row_tallies_[cell.y].size(); ++row) {
            if ((row >> cell.x & 1U) != 0) row_tallies_[cell.y][row] += one;
        }
    }
}

}  // namespace parlour::quixo

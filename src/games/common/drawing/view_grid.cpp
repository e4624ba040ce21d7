#include "games/common/drawing/view_grid.h"

#include "games/common/drawing/view_board.h"

namespace parlour::scene {

void add_ruled_grid(Items& backdrop, int side, Colour ink, Edges edges) {
    const double from = edges == Edges::joined ? 0 : 0.5;
    const double to = side - from;
    for (int index = 0; index < side; ++index) {
        const double at = index + 0.5;
        const bool border = edges == Edges::closed && (index == 0 || index == side - 1);
        const double width = (border ? 0.003 : 0.0015) * side;
        backdrop.push_back(line({from, at}, {to, at}, ink.faded(0.68), width));
        backdrop.push_back(line({at, from}, {at, to}, ink.faded(0.68), width));
    }
}

void add_cell_borders(Items& backdrop, int side, Colour ink, double width) {
    const double length = side;
    for (int index = 1; index < side; ++index) {
        const double at = index;
        backdrop.push_back(line({0, at}, {length, at}, ink, width));
        backdrop.push_back(line({at, 0}, {at, length}, ink, width));
    }
}

}  // namespace parlour::scene

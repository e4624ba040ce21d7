#include "games/common/view_grid.h"

#include "games/common/view_board.h"

namespace parlour::scene {
namespace {

std::vector<Cell> star_points(int side) {
    if (side < 7) return {};
    const int near = side < 13 ? 2 : 3;
    const int far = side - 1 - near;
    const int middle = side / 2;
    std::vector<Cell> stars{{near, near}, {far, near}, {near, far}, {far, far}};
    if (side % 2 == 0 || side < 9) return stars;
    stars.push_back({middle, middle});
    if (side < 17) return stars;
    stars.insert(stars.end(), {{near, middle}, {far, middle}, {middle, near}, {middle, far}});
    return stars;
}

}  // namespace

void add_ruled_grid(Items& backdrop, int side, Colour ink, Edges edges) {
    const double from = edges == Edges::joined ? 0 : 0.5;
    const double to = side - from;
    for (int index = 0; index < side; ++index) {
        const double at = index + 0.5;
        const bool border = edges == Edges::closed && (index == 0 || index == side - 1);
        const double width = (border ? 0.003 : 0.0015) * side;
        backdrop.push_back(line({from, at}, {to, at}, ink.faded(0.55), width));
        backdrop.push_back(line({at, from}, {at, to}, ink.faded(0.55), width));
    }
    const double diameter = 0.09 + 0.006 * side;
    for (const Cell star : star_points(side)) {
        backdrop.push_back(disc(cell_centre(star), diameter, ink));
    }
}

}  // namespace parlour::scene

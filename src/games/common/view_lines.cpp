#include "games/common/view_lines.h"

#include <cstdlib>

#include "games/common/view_board.h"

namespace parlour::scene {
namespace {

// Far above the kinds that a game's own view numbers from 1.
enum Kind { halo = 100, strike };

/// A gap of more than one cell is a step the other way, across the edge.
int step_of(int gap) {
    return std::abs(gap) > 1 ? -gap / std::abs(gap) : gap;
}

void add_strike(Items& items, const std::vector<Cell>& cells) {
    std::vector<std::vector<Point>> stretches{{cell_centre(cells.front())}};
    for (std::size_t index = 1; index < cells.size(); ++index) {
        const Cell gap = cells[index] - cells[index - 1];
        const Cell step{step_of(gap.x), step_of(gap.y)};
        if (step != gap) {
            const Point half_step = to_point(step) * 0.5;
            stretches.back().push_back(cell_centre(cells[index - 1]) + half_step);
            stretches.push_back({cell_centre(cells[index]) - half_step});
        }
        stretches.back().push_back(cell_centre(cells[index]));
    }
    for (int index = 0; index < std::ssize(stretches); ++index) {
        items.push_back({.look = Path{stretches[index], palette::last_move, 0.14},
                         .id = item_id(strike, index)});
    }
}

}  // namespace

void add_winning_line(Items& items, const std::vector<Cell>& cells,
                      const Preferences& preferences) {
    for (int index = 0; index < std::ssize(cells); ++index) {
        items.push_back(ring(cell_centre(cells[index]), 1, palette::last_move, 0.09));
        items.back().id = item_id(halo, index);
        items.back().entrance = Entrance::pop;
    }
    if (preferences.strike_through && !cells.empty()) add_strike(items, cells);
}

}  // namespace parlour::scene

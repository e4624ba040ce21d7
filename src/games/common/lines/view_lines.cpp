#include "games/common/lines/view_lines.h"

#include <cstdlib>

#include "games/common/drawing/view_board.h"
#include "games/common/drawing/view_pieces.h"

namespace parlour::scene {
namespace {

// Far above the kinds that a game's own view numbers from 1.
enum Kind { halo = 100, strike, placed_mark };

/// A gap of more than one cell is a step the other way, across the edge.
int step_of(int gap) {
    return std::abs(gap) > 1 ? -gap / std::abs(gap) : gap;
}

void add_strike(Items& items, const std::vector<Cell>& cells, Highlight highlight) {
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
        items.push_back({.look = Path{stretches[index], highlight.colour, 0.08},
                         .id = item_id(strike, index),
                         .delay = highlight.delay});
    }
}

}  // namespace

Item mark_item(const Scene& scene, Size size, Cell cell, Seat owner, Entrance entrance) {
    return {cell_box(cell), scene.seats[owner].piece, item_id(placed_mark, size.index(cell)),
            entrance};
}

void add_marks(Scene& scene, const MarkBoard& board, Entrance entrance) {
    for (const Cell cell : board.size()) {
        if (board.is_empty(cell)) continue;
        const Seat owner = seat_of(board.marks()[cell]);
        scene.items.push_back(mark_item(scene, board.size(), cell, owner, entrance));
    }
}

void add_cell_targets(Scene& scene, const Observation& seen, const MarkBoard& board,
                      std::string (*name_of)(Cell)) {
    for (const Cell cell : board.size()) {
        const std::string name = name_of(cell);
        Target target{cell_box(cell), say("{0}, empty", name), play(name)};
        if (!board.is_empty(cell)) {
            target.label = say("{0}, {1}", name, scene.seats[seat_of(board.marks()[cell])].role);
        } else if (seen.viewer_to_move()) {
            target.preview = {ghost(target.box, scene.seats[*seen.viewer].piece)};
        }
        scene.targets.push_back(std::move(target));
    }
}

void add_winning_line(Items& items, const std::vector<Cell>& cells, const Preferences& preferences,
                      Highlight highlight) {
    for (int index = 0; index < std::ssize(cells); ++index) {
        const Box frame{highlight.colour.faded(0.07), 0.14, highlight.colour, 0.06};
        Item& item = items.emplace_back(
            highlight.square ? Item{cell_box(cells[index]).inset(0.02), frame}
                             : ring(cell_centre(cells[index]), 1, highlight.colour, 0.09));
        item.id = item_id(halo, index);
        item.entrance = Entrance::pop;
        item.delay = highlight.delay;
    }
    if (preferences.strike_through && !cells.empty()) add_strike(items, cells, highlight);
}

}  // namespace parlour::scene

#include "games/snake/foresight.h"

#include <ranges>

namespace parlour::snake {

Foresight::Foresight(Size size, const Body& body) : places_(size) {
    int steps_left = static_cast<int>(body.size());
    for (const Cell cell : body) places_[cell].free_from = steps_left--;

    std::vector<Cell> reached{body.front()};
    reached.reserve(size.area());
    for (std::size_t index = 0; index < reached.size(); ++index) {
        const Cell from = reached[index];
        const int steps = places_[from].steps + 1;
        for (const Cell step : adjacent_offsets) {
            const Cell cell = from + step;
            if (!size.contains(cell) || cell == body.front()) continue;
            Place& place = places_[cell];
            if (place.steps > 0 || steps < place.free_from) continue;
            place.steps = steps;
            place.before = from;
            reached.push_back(cell);
            if (place.free_from > 0 && !way_out_) way_out_ = steps;
        }
    }
    room_ = static_cast<int>(reached.size()) - 1;
}

std::vector<Cell> Foresight::way_to(Cell goal) const {
    std::vector<Cell> way(places_[goal].steps);
    for (Cell& cell : std::views::reverse(way)) {
        cell = goal;
        goal = places_[goal].before;
    }
    return way;
}

}  // namespace parlour::snake

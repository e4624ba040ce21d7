#include "games/common/reach.h"

namespace parlour {

void Reach::append(const Reach& sequel) {
    beats_.pop_back();
    beats_.insert(beats_.end(), sequel.beats_.begin(), sequel.beats_.end());
}

std::vector<Cell> Reach::route_to(Cell end) const {
    std::vector<Cell> route(beats_.size(), end);
    for (int index = beat() - 1; index >= 0; --index) {
        const Cell next = route[index + 1];
        route[index] = next;
        for (const Cell step : adjacent_offsets) {
            if (!beats_[index].contains(route[index])) route[index] = next + step;
        }
    }
    return route;
}

std::optional<Direction> direction_between(Cell from, Cell to) {
    for (const Direction direction : directions) {
        if (from + offset(direction) == to) return direction;
    }
    return std::nullopt;
}

}  // namespace parlour

#include "games/common/walking/reach.h"

#include <algorithm>

#include "games/common/board/steps.h"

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

std::vector<Input> walk_along(const std::vector<Cell>& route, const std::vector<int>& bomb_beats) {
    std::vector<Input> actions;
    for (int beat = 1; beat < std::ssize(route); ++beat) {
        actions.insert(actions.end(), fair_beat_ticks - 1, Input::tick);
        if (std::ranges::binary_search(bomb_beats, beat)) actions.push_back(Input::bomb);
        if (const auto way = direction_between(route[beat - 1], route[beat])) {
            actions.push_back(input_of(*way));
        }
        actions.push_back(Input::tick);
    }
    return actions;
}

}  // namespace parlour

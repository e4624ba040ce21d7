#include "games/filler/board.h"

#include <numeric>
#include <utility>

#include "core/error.h"

namespace parlour::filler {

Board::Board(Map map, int seat_count)
    : map_(std::move(map)), owners_(map_.size()), seat_count_(seat_count) {
    for (Seat seat = 0; seat < seat_count; ++seat) {
        if (const auto other = owner(corner(seat))) {
            throw Error(say("the corners of seats {0} and {1} lie in the same patch of the map",
                            *other + 1, seat + 1));
        }
        owners_[corner(seat)] = seat;
        cells_[seat] = 1;
        flood(seat, map_[corner(seat)]);
    }
}

Hue Board::hue_at(Cell cell) const {
    return owners_[cell] ? hues_[*owners_[cell]] : map_[cell];
}

int Board::unowned_cells() const {
    return size().area() - std::accumulate(cells_.begin(), cells_.end(), 0);
}

std::vector<Cell> Board::gains(Seat seat, Hue hue) const {
    std::vector<Cell> found;
    Grid<char> visited(size());
    std::vector<Cell> waiting{corner(seat)};
    while (!waiting.empty()) {
        const Cell from = waiting.back();
        waiting.pop_back();
        for (const Cell step : adjacent_offsets) {
            const Cell cell = from + step;
            if (!map_.contains(cell) || std::exchange(visited[cell], 1) != 0) continue;
            const bool absorbed = !owners_[cell] && map_[cell] == hue;
            if (absorbed) found.push_back(cell);
            if (absorbed || owners_[cell] == seat) waiting.push_back(cell);
        }
    }
    return found;
}

std::vector<Cell> Board::flood(Seat seat, Hue hue) {
    std::vector<Cell> absorbed = gains(seat, hue);
    for (const Cell cell : absorbed) owners_[cell] = seat;
    cells_[seat] += static_cast<int>(absorbed.size());
    hues_[seat] = hue;
    return absorbed;
}

}  // namespace parlour::filler

#include "games/common/walking/walls.h"

namespace parlour {

std::vector<std::string> floor_rows(const CellSet& floor) {
    return text_rows(floor.size(), [&](Cell cell) { return floor.contains(cell) ? '.' : '#'; });
}

bool is_connected(const CellSet& floor, Cell start) {
    return reachable(floor, start) == floor;
}

CellSet reachable(const CellSet& floor, Cell start) {
    CellSet reached = CellSet::around(floor.size(), start);
    while (true) {
        const CellSet further = reached.spread_within(floor);
        if (further == reached) return reached;
        reached = further;
    }
}

CellSet random_floor(const CellSet& kept_open, Random& random) {
    constexpr int cells_per_wall = 5;
    constexpr int longest_wall = 3;
    const Size size = kept_open.size();
    const Cell anchor = kept_open.cells().front();
    CellSet floor = CellSet::all(size);
    const auto build_on = [&](Cell cell) {
        if (!floor.contains(cell) || kept_open.contains(cell)) return false;
        floor.erase(cell);
        if (is_connected(floor, anchor)) return true;
        floor.insert(cell);
        return false;
    };

    std::vector<Cell> sites = floor.cells();
    random.shuffle(sites);
    int wanted = size.area() / cells_per_wall;
    for (const Cell site : sites) {
        const Cell along = random.pick(adjacent_offsets);
        const int length = std::min(wanted, random.between(1, longest_wall));
        for (int built = 0; built < length && build_on(site + along * built); ++built) --wanted;
    }
    return floor;
}

Grid<int> steps_to(const CellSet& goals, const CellSet& floor) {
    Grid<int> steps(floor.size());
    CellSet unseen = floor - goals;
    std::vector<Cell> queue = (goals & floor).cells();
    for (std::size_t next = 0; next < queue.size(); ++next) {
        const Cell from = queue[next];
        for (const Cell step : adjacent_offsets) {
            if (!unseen.contains(from + step)) continue;
            unseen.erase(from + step);
            steps[from + step] = steps[from] + 1;
            queue.push_back(from + step);
        }
    }
    return steps;
}

}  // namespace parlour

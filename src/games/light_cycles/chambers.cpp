#include "games/light_cycles/chambers.h"

#include <algorithm>

#include "games/common/board/steps.h"

namespace parlour::light_cycles {
namespace {

/// The chambers are the biconnected components, found as Hopcroft and Tarjan (1973) do.
class Survey {
public:
    explicit Survey(const CellSet& free) : free_(free), order_(free.size()) {}

    /// What has been seen so far of the chamber that a cell is in.
    struct Part {
        int earliest = 0;            ///< The first-visited cell that it touches.
        std::array<int, 2> cells{};  ///< By colour.
        int beyond = 0;              ///< The longest ride through any one of its doors.
    };

    Part visit(Cell cell) {
        const int order = order_[cell] = ++visited_;
        const int colour = parity_of(cell);
        Part part{order};
        part.cells[colour] = 1;
        for (const Cell step : adjacent_offsets) {
            const Cell next = cell + step;
            if (!free_.contains(next)) continue;
            if (order_[next] > 0) {
                part.earliest = std::min(part.earliest, order_[next]);
                continue;
            }
            const Part found = visit(next);
            if (found.earliest >= order) {
                const int ride = std::min(2 * found.cells[1 - colour], 2 * found.cells[colour] + 1);
                part.beyond = std::max(part.beyond, ride + found.beyond);
            } else {
                part = {std::min(part.earliest, found.earliest),
                        {part.cells[0] + found.cells[0], part.cells[1] + found.cells[1]},
                        std::max(part.beyond, found.beyond)};
            }
        }
        return part;
    }

private:
    const CellSet& free_;
    Grid<int> order_;  // 0 until it is visited.
    int visited_ = 0;
};

}  // namespace

int longest_ride(const CellSet& free, Cell from) {
    return Survey(free).visit(from).beyond;
}

}  // namespace parlour::light_cycles

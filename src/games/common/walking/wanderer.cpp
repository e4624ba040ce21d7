#include "games/common/walking/wanderer.h"

namespace parlour {

void Wanderer::tick(int now, const CellSet& floor, Random& dice) {
    const int phase = now % stride_ticks;
    if (phase == 0) heading = dice.pick(ways_on(floor));
    if (phase == stride_ticks / 2) cell = cell + offset(heading);
}

FixedList<Direction, 4> Wanderer::ways_on(const CellSet& floor) const {
    if (!floor.contains(cell + offset(heading))) return open_ways(floor, cell);
    FixedList<Direction, 4> straight_on;
    straight_on.push_back(heading);
    return straight_on;
}

void Wanderer::fields(const Form& form, const CellSet& floor) {
    form["cell"].cell(cell, floor.size());
    form["cell"].require(floor.contains(cell), say("on the floor"));
    form["heading"].direction(heading);
}

FixedList<Direction, 4> open_ways(const CellSet& floor, Cell cell) {
    FixedList<Direction, 4> ways;
    for (const Direction way : directions) {
        if (floor.contains(cell + offset(way))) ways.push_back(way);
    }
    return ways;
}

}  // namespace parlour

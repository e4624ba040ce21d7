#include "games/common/walking/footwork.h"

#include <algorithm>

#include "games/common/walking/forecast.h"
#include "games/common/walking/walls.h"

namespace parlour {
namespace {

constexpr std::array<Footwork, highest_level> footworks{
    {{10, 20, 1}, {10, 15, 1}, {10, 11, 2}, {9, 8, 3}, {9, 4, 4}, {8, 1, 5}}};

/// For each number of the foes' steps, the chance that each cell is in danger until the next.
std::vector<Grid<double>> risks_of(const Errand& errand, int foresight) {
    const Forecast forecast(errand.foes, errand.floor, foresight);
    std::vector<Grid<double>> risks(foresight + 1, Grid<double>(errand.floor.size()));
    for (int steps = 0; steps <= foresight; ++steps) {
        for (const auto& [foe, likelihood] : forecast.after(steps)) {
            // It turns while it stands on a cell, so both its headings count.
            const CellSet arriving = errand.danger(foe, errand.floor);
            for (const Cell cell : arriving.cells()) risks[steps][cell] += likelihood;
            const auto ways = foe.ways_on(errand.floor);
            for (const Direction way : ways) {
                const CellSet leaving = errand.danger({foe.cell, way}, errand.floor) - arriving;
                for (const Cell cell : leaving.cells())
                    risks[steps][cell] += likelihood / ways.size();
            }
        }
    }
    return risks;
}

Input cheapest_move(const Grid<double>& costs, const CellSet& floor, Cell from) {
    Input best = Input::tick;
    double least = costs[from];
    for (const Direction way : open_ways(floor, from)) {
        if (costs[from + offset(way)] >= least) continue;
        best = input_of(way);
        least = costs[from + offset(way)];
    }
    return best;
}

}  // namespace

Footwork Footwork::of(const Thinking& thinking) {
    return footworks[thinking.level() - lowest_level];
}

bool Footwork::decides_now(const Walker& walker, Thinking& thinking) const {
    const bool busy = walker.waiting() || walker.ticks_since_step() + 1 < step_ticks;
    return !busy && thinking.random().below(reaction_ticks) == 0 && thinking.spend();
}

/// Dynamic programming, from the last beat that it can foresee back to the first.
Input wary_step(const Errand& errand, const Footwork& footwork) {
    const Size size = errand.floor.size();
    const std::vector<Grid<double>> risks = risks_of(errand, footwork.foresight);
    const Grid<int> distances = steps_to(CellSet::around(size, errand.to), errand.floor);
    const int beats = footwork.foresight * Wanderer::stride_ticks / footwork.beat_ticks() + 1;
    const double dread = 60.0 * beats * beats / (1 + errand.ticks / (4.0 * ticks_per_second));
    const int taken = Wanderer::steps_by(errand.ticks);
    const std::vector<Cell> near =
        (errand.floor & CellSet::around(size, errand.from, beats + 1)).cells();

    Grid<double> costs(size);
    for (int beat = beats - 1; beat >= 0; --beat) {
        const int begins = errand.ticks + beat * footwork.beat_ticks();
        const int ends = begins + footwork.beat_ticks();
        const int last = std::min(Wanderer::steps_by(ends) - taken, footwork.foresight);
        Grid<double> earlier(size);
        for (const Cell cell : near) {
            double risk = 0;
            for (int steps = Wanderer::steps_by(begins) - taken; steps <= last; ++steps) {
                risk = std::max(risk, risks[steps][cell]);
            }
            const auto way = direction_of(cheapest_move(costs, errand.floor, cell));
            const double onward = distances[cell] + costs[way ? cell + offset(*way) : cell];
            // A sure danger soon is worse than one later, which a foe's turn may yet remove.
            earlier[cell] =
                dread * risk * (2 - 1.0 * beat / beats) + (cell == errand.to ? 0 : onward);
        }
        costs = std::move(earlier);
    }
    return cheapest_move(costs, errand.floor, errand.from);
}

}  // namespace parlour

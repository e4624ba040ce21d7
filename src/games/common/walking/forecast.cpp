#include "games/common/walking/forecast.h"

namespace parlour {

Forecast::Forecast(const std::vector<Wanderer>& wanderers, const CellSet& floor, int steps)
    : chances_(steps + 1), clear_(steps + 1, floor) {
    for (const Wanderer& wanderer : wanderers) chances_[0].push_back({wanderer});
    for (int step = 0; step <= steps; ++step) {
        for (const auto& [wanderer, likelihood] : chances_[step]) {
            clear_[step].erase(wanderer.cell);
            if (step == steps) continue;
            const auto ways = wanderer.ways_on(floor);
            for (const Direction way : ways) {
                chances_[step + 1].push_back(
                    {{wanderer.cell + offset(way), way}, likelihood / ways.size()});
            }
        }
    }
}

}  // namespace parlour

#pragma once

#include "games/common/walking/wanderer.h"

namespace parlour {

/// Where wanderers may go, for an autopilot that cannot know which turns they will take.
class Forecast {
public:
    struct Chance {
        Wanderer wanderer;
        double likelihood = 1;
    };

    /// Looks `steps` changes of cell ahead.
    Forecast(const std::vector<Wanderer>& wanderers, const CellSet& floor, int steps);

    /// Every way that things may stand after so many steps. Each wanderer's chances add up to 1.
    [[nodiscard]] const std::vector<Chance>& after(int steps) const { return chances_[steps]; }
    /// The cells of the floor that no wanderer can be on after so many steps.
    [[nodiscard]] const CellSet& clear_after(int steps) const { return clear_[steps]; }

private:
    std::vector<std::vector<Chance>> chances_;
    std::vector<CellSet> clear_;
};

}  // namespace parlour

#pragma once

#include "core/observation.h"
#include "games/snake/rules.h"
#include "games/snake/tour.h"

namespace parlour::snake {

/// Chooses once a step. The top level keeps to a tour where the board has one; the others are
/// greedy.
class Autopilot {
public:
    std::string operator()(const Observation& seen, Thinking& thinking);

private:
    [[nodiscard]] Direction choose(const Sight& sight, Thinking& thinking);
    [[nodiscard]] Direction follow_tour(const Sight& sight, Thinking& thinking);
    [[nodiscard]] Tour tour_of(const Sight& sight);

    int chosen_step_ = 0;           ///< The last step that it has chosen.
    std::vector<Streets> streets_;  ///< Both ways round, once they are needed.
    Route route_;                   ///< What is left of a safe route to the egg.
    Cell route_start_;
    bool route_is_short_ = false;
};

}  // namespace parlour::snake

#pragma once

#include "core/observation.h"
#include "search/thinking.h"

namespace parlour::light_cycles {

/// Chooses once a step.
class Rider {
public:
    std::string operator()(const Observation& seen, Thinking& thinking);

private:
    int chosen_step_ = 0;
};

}  // namespace parlour::light_cycles

#pragma once

#include "core/observation.h"
#include "games/common/board/cell_set.h"
#include "search/thinking.h"

namespace parlour::labyrinth {

/// Remembers the walls that it has seen, and hopes that the dark holds none.
class Autopilot {
public:
    std::string operator()(const Observation& seen, Thinking& thinking);

private:
    std::optional<CellSet> hoped_floor_;
};

}  // namespace parlour::labyrinth

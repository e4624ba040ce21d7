#include "games/common/walker.h"

#include <algorithm>
#include <utility>

namespace parlour {

void Walker::tick(const CellSet& floor) {
    ticks_since_step_ = std::min(ticks_since_step_ + 1, long_ago);
    if (!waiting_ || ticks_since_step_ < step_ticks) return;
    const Direction direction = *waiting_;
    waiting_.reset();
    if (!floor.contains(cell_ + offset(direction))) return;
    came_from_ = std::exchange(cell_, cell_ + offset(direction));
    facing_ = direction;
    last_interval_ = std::exchange(ticks_since_step_, 0);
}

}  // namespace parlour

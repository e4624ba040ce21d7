#include "games/common/walker.h"

#include <algorithm>
#include <utility>

namespace parlour {

void Walker::advance(bool way_is_open) {
    ticks_since_step_ = std::min(ticks_since_step_ + 1, long_ago);
    if (!waiting_ || ticks_since_step_ < step_ticks) return;
    const Direction direction = *waiting_;
    waiting_.reset();
    if (!way_is_open) return;
    came_from_ = std::exchange(cell_, cell_ + offset(direction));
    facing_ = direction;
    last_interval_ = std::exchange(ticks_since_step_, 0);
}

}  // namespace parlour

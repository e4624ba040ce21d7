#include "games/common/walking/walker.h"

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

void Walker::fields(const Form& form, const CellSet& floor) {
    form["cell"].cell(cell_, floor.size());
    form["cell"].require(floor.contains(cell_), say("on the floor"));
    form["came_from"].cell(came_from_, floor.size());
    form["facing"].direction(facing_);
    form["waiting"].optional(waiting_,
                             [](const Form& step, Direction& way) { step.direction(way); });
    form["ticks_since_step"].number(ticks_since_step_, 0, long_ago);
    form["last_interval"].number(last_interval_, 0, long_ago);
}

}  // namespace parlour

#include "games/common/arcade/turn_queue.h"

namespace parlour {

void TurnQueue::steer(Direction way) {
    const Direction last = waiting_.empty() ? heading_ : waiting_[waiting_.size() - 1];
    if (way != last && way != turned(last, 2) && !waiting_.full()) waiting_.push_back(way);
}

Direction TurnQueue::step() {
    if (waiting_.empty()) return heading_;
    heading_ = waiting_[0];
    std::shift_left(waiting_.begin(), waiting_.end(), 1);
    waiting_.truncate(waiting_.size() - 1);
    return heading_;
}

void TurnQueue::fields(const Form& form) {
    form["heading"].direction(heading_);
    std::vector<Direction> turns(waiting_.begin(), waiting_.end());
    form["waiting_turns"].list(turns, 0, most_waiting,
                               [](const Form& turn, Direction& way) { turn.direction(way); });
    waiting_.clear();
    for (const Direction way : turns) steer(way);
    form["waiting_turns"].require(waiting_.size() == std::ssize(turns), say("quarter turns"));
}

}  // namespace parlour

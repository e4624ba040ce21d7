#include "table/replay.h"

#include <algorithm>

namespace parlour {

Replay::Replay(Record record)
    : record_(std::move(record)), line_(record_.tree.path_to(record_.current)), now_(record_) {
    for (const NodeId node : line_) length_ += record_.tree.step(node).repeat;
}

void Replay::tick() {
    for (const int ticks = now_.tick_count(); position_ < length_ && now_.tick_count() == ticks;) {
        seek(position_ + 1);
    }
}

void Replay::seek(int position) {
    position = std::clamp(position, 0, length_);
    if (position < position_) {
        now_ = Standing(record_);
        position_ = next_step_ = repeats_taken_ = 0;
    }
    while (position_ < position) {
        Step step = record_.tree.step(line_[next_step_]);
        const int repeats_left = step.repeat - repeats_taken_;
        step.repeat = std::min(repeats_left, position - position_);
        now_.retake(step);
        position_ += step.repeat;
        repeats_taken_ += step.repeat;
        if (step.repeat == repeats_left) {
            ++next_step_;
            repeats_taken_ = 0;
        }
    }
}

}  // namespace parlour

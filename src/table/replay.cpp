#include "table/replay.h"

#include <algorithm>

#include "table/listed_moves.h"

namespace parlour {

Replay::Replay(Record record)
    : record_(std::move(record)), line_(record_.tree.path_to(record_.current)), now_(record_) {
    for (const NodeId node : line_) {
        const Step& step = record_.tree.step(node);
        if (!is_silent(step)) length_ += step.repeat;
    }
    take_silent_steps();
}

std::string Replay::comment() const {
    return comment_at(record_.tree, next_step_ == 0 ? MoveTree::root : line_[next_step_ - 1]);
}

void Replay::take_silent_steps() {
    for (; next_step_ < std::ssize(line_); ++next_step_) {
        const Step& step = record_.tree.step(line_[next_step_]);
        if (!is_silent(step)) return;
        now_.retake(step);
    }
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
        take_silent_steps();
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
            take_silent_steps();
        }
    }
}

}  // namespace parlour

#include "games/common/flight/pilot.h"

#include <algorithm>
#include <cmath>

namespace parlour::flight {
namespace {

/// By level: 400, 333, 267, 200, 100 and 0 ms.
constexpr std::array<int, highest_level> reaction_ticks{24, 20, 16, 12, 6, 0};
/// A press is early or late by up to this share of the reaction time, and mostly by far less.
constexpr double unsteadiness = 0.4;

int reaction_of(const Thinking& thinking) {
    return reaction_ticks[thinking.level() - lowest_level];
}

int slip(Thinking& thinking) {
    const double early = thinking.random().fraction();
    const double late = thinking.random().fraction();
    return static_cast<int>(std::lround((late - early) * unsteadiness * reaction_of(thinking)));
}

}  // namespace

Input Pilot::answer(const Field& field, Thinking& thinking) {
    if (decided_until_ <= field.ticks + reaction_of(thinking)) look(field, thinking);
    // Several are due only if the table has skipped a question.
    Input order = field.craft.order();
    while (!presses_.empty() && presses_.front().made_at <= field.ticks) {
        order = presses_.front().input;
        presses_.erase(presses_.begin());
    }
    return order == field.craft.order() ? Input::tick : order;
}

void Pilot::look(const Field& field, Thinking& thinking) {
    // A new pilot has had the countdown to look in, so its first course begins at once.
    decided_until_ = std::max(decided_until_, field.ticks);
    const int beats = tactics_.horizon_ticks / tactics_.beat_ticks;
    if (!thinking.spend(beats)) return;
    const Craft craft = foreseen(field);
    Input order = craft.order();
    const int delay = decided_until_ - field.ticks;
    for (const Input next : plan_course(craft, field.fallers, tactics_, delay, beats)) {
        if (decided_until_ > field.ticks + reaction_of(thinking)) break;
        if (next != order) {
            const int earliest = presses_.empty() ? field.ticks : presses_.back().made_at + 1;
            presses_.push_back(
                {next, decided_until_, std::max(earliest, decided_until_ + slip(thinking))});
            order = next;
        }
        decided_until_ += tactics_.beat_ticks;
    }
}

Craft Pilot::foreseen(const Field& field) const {
    Craft craft = field.craft;
    auto press = presses_.begin();
    for (int tick = field.ticks;; ++tick) {
        for (; press != presses_.end() && press->meant_for <= tick; ++press) {
            craft.steer(press->input);
        }
        if (tick == decided_until_) return craft;
        craft.tick();
    }
}

}  // namespace parlour::flight

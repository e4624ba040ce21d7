#pragma once

#include <array>

#include "core/fixed_list.h"
#include "core/form.h"
#include "games/common/arcade/arcade_input.h"

namespace parlour {

/// The heading of something that cannot stop or go back, and the turns that wait for its steps.
class TurnQueue {
public:
    explicit TurnQueue(Direction heading) : heading_(heading) {}

    /// Keeps a turn for the first step that has none. Straight on and straight back, as seen after
    /// the turns that already wait, are ignored.
    void steer(Direction way);
    /// Takes the oldest turn, if any waits, and gives the direction of this step.
    Direction step();

    /// The direction of the last step.
    [[nodiscard]] Direction heading() const { return heading_; }
    /// The direction of the next one, as things stand.
    [[nodiscard]] Direction next() const { return waiting_.empty() ? heading_ : waiting_[0]; }
    [[nodiscard]] bool turning() const { return !waiting_.empty(); }
    /// Where a step can go: straight on first, then left and right.
    [[nodiscard]] std::array<Direction, 3> ways() const {
        return {heading_, turned(heading_, -1), turned(heading_, 1)};
    }
    /// For a computer player when no turn waits: the action that sends the next step this way.
    [[nodiscard]] std::string action_for(Direction way) const {
        return input_name(way == heading_ ? Input::tick : input_of(way));
    }

    void fields(const Form& form);

    bool operator==(const TurnQueue&) const = default;

private:
    /// More than fingers can mean in one step. Any further turns would only take control away.
    static constexpr int most_waiting = 3;

    Direction heading_;
    FixedList<Direction, most_waiting> waiting_{};
};

}  // namespace parlour

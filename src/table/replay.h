#pragma once

#include "table/standing.h"

namespace parlour {

/// Looks back over a game, action by action, without changing it.
class Replay {
public:
    /// Covers the way to the record's current node, and begins at the start.
    explicit Replay(Record record);

    /// Ticks count one by one, and silent steps not at all.
    [[nodiscard]] int length() const { return length_; }
    [[nodiscard]] int position() const { return position_; }
    /// Positions outside 0 to length() go to the nearer end.
    void seek(int position);
    /// In real time: goes on through the next tick.
    void tick();
    [[nodiscard]] Duration ticked_time() const { return duration_of_ticks(now_.tick_count()); }

    [[nodiscard]] Observation observe() const { return now_.observe(spectator); }
    [[nodiscard]] std::string comment() const;

private:
    void take_silent_steps();

    Record record_;
    std::vector<NodeId> line_;
    Standing now_;
    int length_ = 0;
    int position_ = 0;
    int next_step_ = 0;
    int repeats_taken_ = 0;  // Of the next step.
};

}  // namespace parlour

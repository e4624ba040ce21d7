#pragma once

#include "table/standing.h"

namespace parlour {

/// A record and the standing at its current node, kept in step with each other.
class History {
public:
    /// Replays the way to the current node. Throws an Error that names the step at fault.
    explicit History(Record record);

    [[nodiscard]] const Record& record() const { return record_; }
    [[nodiscard]] const Standing& now() const { return now_; }

    /// Takes and records a step, or throws Error and changes nothing. Steps that were undone stay
    /// in the tree as a variation.
    void take(Step step);

    /// The line from the start to the tip. The first depth() steps have been taken.
    [[nodiscard]] int length() const { return static_cast<int>(line_.size()); }
    [[nodiscard]] int depth() const { return depth_; }
    [[nodiscard]] const Step& step(int index) const { return record_.tree.step(line_[index]); }
    /// Undoes or redoes along the line.
    void go_to(int depth);

    void mark_helped() { record_.helped = true; }
    void rename(Seat seat, std::string name) { record_.players[seat].name = std::move(name); }

private:
    void descend(Step step);
    void retake_until(int depth);

    Record record_;
    std::vector<NodeId> line_;
    int depth_ = 0;
    Standing now_;
};

/// Whether a person has played in this game and it is not over: whether it would be missed.
[[nodiscard]] bool is_under_way(const Record& record);

/// Replays every variation, and throws an Error that names the first step at fault.
void check_every_line(const Record& record);

}  // namespace parlour

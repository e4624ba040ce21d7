#pragma once

#include <span>
#include <vector>

#include "core/fixed_list.h"
#include "games/common/lines/runs.h"

namespace parlour {

/// Every place on a board where a line of some length could lie. A bot that counts each side's
/// marks in each window knows all threats, and a move changes only the few windows through it.
/// Cells are named by Size::index(), and windows by numbers from 0.
class Windows {
public:
    static constexpr int longest = 5;
    using Cells = FixedList<int, longest>;
    using List = FixedList<int, longest * line_steps.size()>;

    Windows(Size size, int length, std::span<const Cell> steps = line_steps);

    [[nodiscard]] int length() const { return length_; }
    [[nodiscard]] int count() const { return static_cast<int>(cells_.size()); }
    [[nodiscard]] const Cells& cells(int window) const { return cells_[window]; }
    [[nodiscard]] const List& through(int cell) const { return through_[cell]; }

private:
    int length_;
    std::vector<Cells> cells_;
    std::vector<List> through_;
};

}  // namespace parlour

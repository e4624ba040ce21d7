#pragma once

#include "games/common/board/cell_set.h"
#include "games/common/goban/blocks.h"

namespace parlour::go {

/// The two sides' way to agreeing which stones are dead.
class Reckoning {
public:
    /// Reads what proposal_text() writes. Throws Error if it does not fit the stones.
    Reckoning(const goban::Stones& stones, std::string_view proposal, Seat first);

    [[nodiscard]] Seat mover() const { return mover_; }
    [[nodiscard]] const CellSet& proposed() const { return proposed_; }
    [[nodiscard]] const CellSet& dead() const { return dead_; }
    /// The seats that have accepted the stones as they are marked now.
    [[nodiscard]] SeatSet accepted() const { return accepted_; }
    [[nodiscard]] bool agreed() const { return accepted_.size() == 2; }

    /// Marks the group of this stone dead, or alive again.
    void toggle(const goban::Stones& stones, Cell stone);
    void accept();

    bool operator==(const Reckoning&) const = default;

private:
    Seat mover_;
    CellSet proposed_;
    CellSet dead_;
    SeatSet accepted_;
};

/// One stone of each dead group, or `none`.
[[nodiscard]] std::string proposal_text(const goban::Stones& stones, const CellSet& dead);

}  // namespace parlour::go

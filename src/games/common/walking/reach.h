#pragma once

#include "games/common/arcade/arcade_input.h"
#include "games/common/board/cell_set.h"

namespace parlour {

/// A board can be won when one step in each such beat is enough: four steps a second.
inline constexpr int fair_beat_ticks = ticks_per_second / 4;

/// Everywhere that a walker can be, beat by beat, if in each beat it steps or stays, and it keeps
/// to the cells that are safe then. It follows all routes at once.
class Reach {
public:
    /// Beat 0.
    Reach(Size size, Cell start) : beats_{CellSet::around(size, start)} {}

    [[nodiscard]] int beat() const { return static_cast<int>(beats_.size()) - 1; }
    /// Where it can be in the latest beat; empty if no route lasts so long.
    [[nodiscard]] const CellSet& cells() const { return beats_.back(); }

    void advance(const CellSet& safe) { beats_.push_back(cells().spread_within(safe)); }
    /// Adds the beats of `sequel`, which starts from one of cells().
    void append(const Reach& sequel);

    /// One cell for each beat, up to `end`, which is one of cells().
    [[nodiscard]] std::vector<Cell> route_to(Cell end) const;

private:
    std::vector<CellSet> beats_;
};

/// The actions that follow a route of one cell a beat, with a bomb in each of `bomb_beats`.
[[nodiscard]] std::vector<Input> walk_along(const std::vector<Cell>& route,
                                            const std::vector<int>& bomb_beats = {});

}  // namespace parlour

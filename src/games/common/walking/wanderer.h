#pragma once

#include "core/fixed_list.h"
#include "core/random.h"
#include "games/common/board/cell_set.h"

namespace parlour {

/// A foe that walks straight on, and turns at random where it cannot. It holds only what anyone can
/// see; its dice are kept apart.
///
/// A stride leads from the middle of one cell to the middle of the next. The wanderer picks its way
/// as it sets off and changes cell half way, so it always counts as being where it is drawn.
struct Wanderer {
    static constexpr int stride_ticks = 30;

    Cell cell;
    Direction heading = Direction::up;

    /// `now` counts the game's ticks, this one included.
    void tick(int now, const CellSet& floor, Random& dice);
    /// The ways in which it may leave its cell, all equally likely.
    [[nodiscard]] FixedList<Direction, 4> ways_on(const CellSet& floor) const;

    /// How often every wanderer has changed cell after so many ticks.
    [[nodiscard]] static constexpr int steps_by(int ticks) {
        return (ticks + stride_ticks / 2) / stride_ticks;
    }

    void fields(const Form& form, const CellSet& floor);

    bool operator==(const Wanderer&) const = default;
};

/// The directions that lead from `cell` onto the `floor`.
[[nodiscard]] FixedList<Direction, 4> open_ways(const CellSet& floor, Cell cell);

}  // namespace parlour

#pragma once

#include "games/common/arcade/arcade_input.h"
#include "games/common/walking/walker.h"
#include "games/common/walking/wanderer.h"
#include "search/thinking.h"

/// What the autopilots of the games with a walker share.
namespace parlour {

/// How nimble a level is.
struct Footwork {
    /// An answer may reach the table this many ticks late.
    static constexpr int lateness = 2;

    int step_ticks;      ///< The least time from one step to the next.
    int reaction_ticks;  ///< On average it takes this long to make up its mind.
    int foresight;       ///< How many of the wanderers' steps it foresees.

    [[nodiscard]] static Footwork of(const Thinking& thinking);

    /// The time that it should allow for each step.
    [[nodiscard]] int beat_ticks() const { return step_ticks + reaction_ticks - 1 + lateness; }
    /// Whether it makes up its mind in this tick.
    [[nodiscard]] bool decides_now(const Walker& walker, Thinking& thinking) const;
};

/// A way to be made past wanderers.
struct Errand {
    const CellSet& floor;
    Cell from;
    Cell to;
    std::vector<Wanderer> foes;
    int ticks = 0;  ///< Of the game.
    /// The cells on which a foe ends the game.
    CellSet (*danger)(const Wanderer& foe, const CellSet& floor) = nullptr;
};

/// The step that best weighs haste against risk. It grows bolder as time passes, so that it never
/// waits for ever.
[[nodiscard]] Input wary_step(const Errand& errand, const Footwork& footwork);

}  // namespace parlour

#pragma once

#include "core/observation.h"
#include "search/thinking.h"

namespace parlour::minesweeper {

/// The autopilot. It flags what it proves, and takes off flags that are in its way.
///
/// Levels 1 and 2 read one number at a time, and 1 guesses blindly. Level 3 compares pairs, which
/// clears any no-guess field. Level 4 finds all that can be proved, level 5 guesses by the exact
/// odds, and level 6 also looks one guess ahead, or to the end when few layouts are left.
[[nodiscard]] std::string choose_move(const Observation& seen, Thinking& thinking);

}  // namespace parlour::minesweeper

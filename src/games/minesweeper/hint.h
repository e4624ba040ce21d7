#pragma once

#include "table/tutor.h"

namespace parlour::minesweeper {

/// A safe cell and the simplest proof of it, or else the least risky cell and its chance of being a
/// mine. If the cell is flagged, the action takes the flag off.
[[nodiscard]] Hint give_hint(const Observation& seen, Thinking& thinking);

}  // namespace parlour::minesweeper

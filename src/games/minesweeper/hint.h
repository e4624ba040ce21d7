#pragma once

#include "table/tutor.h"

namespace parlour::minesweeper {

/// A safe cell and the simplest proof of it, or else the least risky cell and its chance of being a
/// mine. If the cell is flagged, the action takes the flag off.
[[nodiscard]] Hint give_hint(const Observation& seen, Thinking& thinking);

/// Why the cell that `action` uncovers or unflags is safe or least risky, or why the one that it
/// flags is a mine, or why a chord is safe.
[[nodiscard]] Message explain(const Observation& seen, std::string_view action, Thinking& thinking);

}  // namespace parlour::minesweeper

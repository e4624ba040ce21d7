#pragma once

#include "table/record.h"

namespace parlour {

/// Plays a game with no person in it to its end, on this thread and as fast as it will go.
/// Throws Error if a seat is a person's or a computer cannot move. See Services::variation.
[[nodiscard]] Record play_out(Record record, const Clock& clock, Budget budget, Seed variation = 0);

}  // namespace parlour

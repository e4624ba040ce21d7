#pragma once

#include "coach/review/notes.h"

namespace parlour::coach {

/// Without its chances, which depend on the moves around it.
[[nodiscard]] ReviewedMove judge(const Notes& notes, const NotedMove& move);
/// The moves that have been examined, with their chances and the turning points.
[[nodiscard]] Review sum_up(const Notes& notes);

}  // namespace parlour::coach

#pragma once

#include "games/common/goban/blocks.h"

namespace parlour::go {

/// The points of `territory` that are eyes of groups in seki: groups of both colours that share a
/// liberty, while neither has two eyes, room to make them or a way to join a group that has.
/// Neutral points that were merely left unfilled make no seki.
/// `played` holds all stones, and `living` those that are not dead.
[[nodiscard]] std::vector<Cell> eyes_in_seki(const goban::Stones& played,
                                             const goban::Stones& living,
                                             const goban::Stones& territory);

}  // namespace parlour::go

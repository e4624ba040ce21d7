#pragma once

#include "games/robot_pigs/battle.h"

namespace parlour::robot_pigs {

/// How good the battle is for `seat` after the two programs have run. A win is about 1.
[[nodiscard]] double round_value(Battle battle, Seat seat, const Program& own,
                                 const Program& other);

}  // namespace parlour::robot_pigs

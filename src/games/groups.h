#pragma once

#include <array>

#include "table/game_model.h"

namespace parlour {

enum class Group { board, duel, puzzle, arcade };
inline constexpr std::array groups{Group::board, Group::duel, Group::puzzle, Group::arcade};

/// As its line in catalog.def says. `game` must be the catalog's.
[[nodiscard]] Group group_of(const GameModel& game);
[[nodiscard]] Message group_name(Group group);

}  // namespace parlour

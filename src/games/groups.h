#pragma once

#include <array>

#include "table/game_model.h"

namespace parlour {

enum class Group { board, duel, puzzle, arcade, example };
/// Those that the gallery shows.
inline constexpr std::array groups{Group::board, Group::duel, Group::puzzle, Group::arcade};

/// As its line in catalog.def says. `game` must have one.
[[nodiscard]] Group group_of(const GameModel& game);
[[nodiscard]] Message group_name(Group group);

}  // namespace parlour

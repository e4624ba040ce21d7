#pragma once

#include "games/snake/rules.h"

/// Ways to make straight for the egg, from the most careless up. Each chooses the next step.
namespace parlour::snake {

/// Heads for the egg, and sees no further than the next cell.
[[nodiscard]] Direction nearer_way(const Sight& sight);
/// Takes a shortest way to the egg, or with none, the way with most room.
[[nodiscard]] Direction shortest_way(const Sight& sight);
/// Goes for the egg only if there is a way out afterwards, and otherwise winds about until there
/// is. After `patience` steps without food it takes the risk, so that the game always ends.
[[nodiscard]] Direction wary_way(const Sight& sight, int patience, Random& random);

/// Whether the snake lives through a step this way, and is not shut in after it.
[[nodiscard]] bool leaves_way_out(const Sight& sight, Direction way);

}  // namespace parlour::snake

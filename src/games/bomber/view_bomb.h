#pragma once

#include "games/bomber/rules.h"
#include "scene/item.h"

/// A bomb's life in pictures. Times are in ticks.
namespace parlour::bomber {

/// How long the flames of a blast are seen.
inline constexpr int blast_ticks = 30;

/// The danger zone, and the bomb with what is left of its fuse.
void add_burning_bomb(scene::Items& items, const CellSet& floor, Cell cell, int ticks_left);
/// The mark that a blast leaves on the ground.
void add_scorch(scene::Items& items, Cell cell);
void add_flames(scene::Items& items, const CellSet& floor, Cell cell, double age);

}  // namespace parlour::bomber

#pragma once

#include <span>

#include "games/robot_pigs/rules.h"
#include "scene/preferences.h"
#include "scene/scene.h"

/// The floor and all that happens on it, one unit to a cell.
namespace parlour::robot_pigs {

[[nodiscard]] scene::Scene empty_arena(Size arena, const scene::Preferences& preferences);

/// `nudge` shifts it off its cell, as when it bumps into something.
void add_pig(scene::Items& items, Seat seat, const Pig& pig, scene::Point nudge = {});
/// Where the pigs went in a round.
void add_tracks(scene::Items& items, const Round& round);

enum class Swing { wound_up, struck };
/// The laser beams and punches of one step. They go under the pigs.
void add_attacks(scene::Items& items, const Round& round, int step, Swing swing);
/// The flash around a pig that has just been hit. It goes under the pig.
void add_burst(scene::Items& items, Seat seat, const Pig& pig);

/// A ghost pig that runs `plan` alone in the arena, with its path and what its attacks cover.
/// The steps before `first_shown` are run but not drawn.
[[nodiscard]] scene::Items rehearsal(const Battle& battle, Seat seat,
                                     std::span<const Instruction> plan, int first_shown = 0);

}  // namespace parlour::robot_pigs

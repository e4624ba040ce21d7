#pragma once

#include <span>

#include "games/tanks/battle.h"
#include "scene/scene.h"

/// What stands and flies in the field.
namespace parlour::tanks {

/// For item_id().
enum Kind { barrel_kind = 1, hull_kind, sign_kind, tag_kind, shell_kind, blast_kind, wind_kind };

[[nodiscard]] scene::Colour colour_of(Seat seat);
[[nodiscard]] scene::Point pivot_of(const Battle& battle, Seat seat);

/// The scenery, the scorch marks, the tanks and the wind. The mover's barrel is set to `aim`.
[[nodiscard]] scene::Scene battle_scene(const Battle& battle, Aim aim);

/// A dot for each spot that is in the picture.
void add_trail(scene::Items& items, std::span<const Spot> trail, Seat seat, double opacity);
/// A ring round the number of the tank whose turn it is.
void add_turn_mark(scene::Items& items, const Battle& battle);

}  // namespace parlour::tanks

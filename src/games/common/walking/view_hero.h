#pragma once

#include "games/common/walking/walker.h"
#include "scene/scene.h"
#include "scene/sound.h"

/// The figure that the player steers in the games with a walker.
namespace parlour::scene {

inline constexpr Sprite hero_portrait{"common/art/hero-down.svg"};

/// Under a figure that is a cell tall.
void add_foot_shadow(Items& items, Point centre);
/// Lights the cell where the game has ended, if it has.
void add_last_stand(Items& items, const Walker& walker, Fate fate);
/// As it looks `later` ticks on.
void add_hero(Scene& scene, const Walker& walker, Fate fate, double later);

/// What is heard as a walker meets this fate.
[[nodiscard]] std::optional<Sound> sound_of(Fate fate);

}  // namespace parlour::scene

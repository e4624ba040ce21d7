#pragma once

#include "games/tanks/battle.h"
#include "scene/scene.h"

/// Setting the barrel. The draft is the aim so far, in the game's notation.
namespace parlour::tanks {

/// The draft's aim, or else the mover's last.
[[nodiscard]] Aim drafted_aim(const Battle& battle, std::string_view draft);
/// The aim that puts the handle of the mover's sight at `place`.
[[nodiscard]] Aim aim_towards(const Battle& battle, scene::Point place);

/// The dials and the button below the field, as nobody can press them.
void add_console(scene::Scene& scene, Aim aim);
/// The same for the mover to use, with the sight, the keys and the area to drag in.
void add_controls(scene::Scene& scene, const Battle& battle, Aim aim);

}  // namespace parlour::tanks

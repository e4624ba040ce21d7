#pragma once

#include "coach/diagram.h"
#include "games/catalog.h"

/// Diagrams as plain scene data, with no toolkit.
namespace parlour::desktop {

/// Throws Error for a place that the board does not have.
[[nodiscard]] scene::Items diagram_marks(const scene::GameView& view, const Observation& seen,
                                         const coach::Diagram& diagram);
/// What a spectator sees, with the marks on top. Throws Error if the position is not legal.
[[nodiscard]] scene::Scene diagram_scene(const Game& game, const coach::Diagram& diagram);

}  // namespace parlour::desktop

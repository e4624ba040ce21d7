#pragma once

#include "games/dots_and_boxes/rules.h"
#include "scene/preferences.h"
#include "scene/scene.h"

/// The paper, and what is drawn on it. Dots are one unit apart.
namespace parlour::dots_and_boxes {

[[nodiscard]] scene::Point centre_of(Cell spot);
[[nodiscard]] scene::SeatCard card_of(Seat seat);

/// The position, with nothing to press.
[[nodiscard]] scene::Scene sheet_scene(const Position& position,
                                       const scene::Preferences& preferences);
/// Adds the latest line of `position` as a mere point, from which it then grows.
void add_pen_down(scene::Items& items, const Position& position);

/// The line in the seat's colour, and the boxes that it would close.
[[nodiscard]] scene::Items line_preview(const Position& position, Line line, Seat seat);
/// A ring round a dot that a line may start from.
[[nodiscard]] scene::Item dot_ring(Cell spot, Seat seat);

}  // namespace parlour::dots_and_boxes

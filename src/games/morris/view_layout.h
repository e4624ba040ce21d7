#pragma once

#include "core/seat.h"
#include "games/morris/points.h"
#include "scene/preferences.h"
#include "scene/scene.h"

/// The empty board with a tray on each side, and where things lie on them.
namespace parlour::morris {

/// Marks the chosen man and where it may go. The wood is pale in both themes, so this is dark.
inline constexpr scene::Colour choice_colour = scene::rgb(0x0d7a70, 0x07574f);

[[nodiscard]] scene::Scene empty_board(const scene::Preferences& preferences);

[[nodiscard]] scene::Point centre_of(Point point);
/// The box of a man on the board.
[[nodiscard]] scene::Rect man_box(Point point);
/// A seat's men in hand fill its tray from the bottom; `index` counts from 0.
[[nodiscard]] scene::Rect hand_box(Seat seat, int index);
/// The men that it has taken gather at the top, and are drawn smaller.
[[nodiscard]] scene::Rect prize_box(Seat seat, int index);

}  // namespace parlour::morris

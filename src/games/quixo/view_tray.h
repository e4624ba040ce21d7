#pragma once

#include "games/quixo/board.h"
#include "scene/preferences.h"
#include "scene/scene.h"

/// Where things lie on the tray, and what they look like.
namespace parlour::quixo {

inline constexpr scene::Colour brass = scene::rgb(0xf6c04a);
inline constexpr scene::Colour on_brass = scene::rgb(0x3a2410);

/// The wooden tray with no cubes, and a card for each seat.
[[nodiscard]] scene::Scene empty_tray(const Board& board, const scene::Preferences& preferences);

/// A cube with the owner's mark, and among partners with the dot; blank if there is no owner.
[[nodiscard]] scene::Sprite cube_face(const Board& board, std::optional<Seat> owner);

/// On the frame, where a cube waits to be pushed in.
[[nodiscard]] scene::Rect entrance_box(const Push& push);
/// Points the way of the push.
[[nodiscard]] scene::Item arrow(scene::Rect box, const Push& push, scene::Colour colour);

/// With four seats: the seat's number, on the side of the tray that its dots point at.
[[nodiscard]] scene::Rect seat_badge_box(const Board& board, Seat seat);
/// With four seats: one of the two buttons below the tray that choose where the dot points.
[[nodiscard]] scene::Rect dot_button_box(const Board& board, bool dot_to_partner);

}  // namespace parlour::quixo

#pragma once

#include "scene/preferences.h"
#include "scene/scene.h"

/// The two sides' pieces, in the shape and colours that the user has chosen.
namespace parlour::scene {

/// `side` is 0 for the side that is Black by default, and 1 for White.
/// A piece fills about 85% of its box; the rest is room for its shadow.
[[nodiscard]] Sprite piece(int side, const Preferences& preferences);
/// With the side's piece, and its colour's name as the role.
[[nodiscard]] SeatCard piece_card(int side, const Preferences& preferences);

/// What a move would put in `box`, for a target's preview.
[[nodiscard]] Item ghost(Rect box, Sprite sprite);
/// The mark on the piece that moved last.
[[nodiscard]] Item last_move_mark(Rect piece_box, ItemId id);

}  // namespace parlour::scene

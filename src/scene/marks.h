#pragma once

#include "scene/presses.h"

/// What the coach draws over any game's scene. Each mark has a white casing and a shadow, so that
/// it shows on any board.
namespace parlour::scene {

/// Each has a sign as well as a colour: a star, a tick, a question mark, a cross, and for `quiet` a
/// thin line and a pale badge.
enum class Tone { advice, good, doubtful, bad, quiet };

/// The tone's sign on a disc that fills `box`, for a key.
[[nodiscard]] Items tone_badge(Rect box, Tone tone);
/// A ring, or a badge if a short label such as a number is given.
[[nodiscard]] Items mark_place(Rect box, Tone tone, const Message& label = {});
/// That mark on the last press, and an arrow to it from the first.
[[nodiscard]] Items mark_move(const std::vector<Rect>& presses, Tone tone,
                              const Message& label = {});
/// A wide ring that leads the eye to `box`. Nothing, unless that is tiny within `bounds`.
[[nodiscard]] Items mark_from_afar(Rect box, Rect bounds, Tone tone);

}  // namespace parlour::scene

#pragma once

#include "scene/game_view.h"

/// What the coach draws over any game's scene.
namespace parlour::scene {

enum class Tone { advice, good, doubtful, bad, quiet };

/// The boxes of the targets that the viewer, who is to move, would press in turn to play `action`.
/// Empty if no target plays it.
[[nodiscard]] std::vector<Rect> presses_for(const GameView& view, const Observation& seen,
                                            Context context, std::string_view action);
/// Empty if the game has no such place.
[[nodiscard]] std::optional<Rect> place_named(const std::vector<Place>& places,
                                              std::string_view name);

/// A ring, with a short label such as a number if one is given.
[[nodiscard]] Items mark_place(Rect box, Tone tone, const Message& label = {});
/// A ring on the last press, and an arrow to it from the first.
[[nodiscard]] Items mark_move(const std::vector<Rect>& presses, Tone tone,
                              const Message& label = {});

}  // namespace parlour::scene

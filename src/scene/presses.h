#pragma once

#include <span>

#include "scene/game_view.h"

/// Where an action or a name lies in any game's scene.
namespace parlour::scene {

/// Where the viewer, who is to move, would press in turn to play `action`, from an empty draft.
/// Each box is a target's, or that of the place in it which the action is about: of a column, the
/// cell where the disc lands. Empty if no target plays it, and where the view has a draft_for.
[[nodiscard]] std::vector<Rect> presses_for(const GameView& view, const Observation& seen,
                                            Context context, std::string_view action);
/// The same for several actions, in their order, at little more than the cost of one.
[[nodiscard]] std::vector<std::vector<Rect>> presses_for_each(const GameView& view,
                                                              const Observation& seen,
                                                              Context context,
                                                              std::span<const std::string> actions);

/// Empty if the game has no such place.
[[nodiscard]] std::optional<Rect> place_named(const std::vector<Place>& places,
                                              std::string_view name);
[[nodiscard]] bool is_place(const std::vector<Place>& places, Rect box);

}  // namespace parlour::scene

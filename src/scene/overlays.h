#pragma once

#include "scene/game_view.h"

/// What the overlays draw on many places at once, and so more lightly than a mark.
namespace parlour::scene {

/// A spot on each box that is one of the `places`, and an outline round each other, a button.
[[nodiscard]] Items mark_choices(const std::vector<Rect>& boxes, const std::vector<Place>& places);

enum class Menace {
    theirs,  ///< A red warning triangle.
    ours     ///< A green bullseye.
};
/// It fills `box`, for a key.
[[nodiscard]] Items menace_sign(Rect box, Menace menace);
/// A place that is `shared` by both kinds has room for the other's sign too.
[[nodiscard]] Items mark_threat(Rect box, Menace menace, bool shared);

/// A square for the first seat and a diamond for another, larger and denser the greater the
/// `chance`. Nothing while that is about even.
[[nodiscard]] Items mark_owner(Rect box, Seat owner, Colour colour, double chance);

struct Risk {
    Rect box;
    double chance = 0;
};
/// Each as a percentage, without the sign where places are small within `bounds`. A figure that a
/// great many places share is drawn faintly.
[[nodiscard]] Items mark_risks(const std::vector<Risk>& risks, Rect bounds);

}  // namespace parlour::scene

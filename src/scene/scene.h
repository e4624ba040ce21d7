#pragma once

#include <optional>
#include <string>

#include "scene/item.h"

/// What a game looks like and what can be pressed, as plain data.
namespace parlour::scene {

/// What a press asks for.
struct Intent {
    enum class Kind { none, play, draft, refuse };
    Kind kind = Kind::none;
    std::string text;
    Message reason;

    explicit operator bool() const { return kind != Kind::none; }
    bool operator==(const Intent&) const = default;
};

/// Offers an action to the table, which says why if it is illegal.
[[nodiscard]] inline Intent play(std::string action) {
    return {.kind = Intent::Kind::play, .text = std::move(action)};
}
/// Replaces the half-built move, which comes back to the view as Context::draft.
[[nodiscard]] inline Intent draft(std::string text) {
    return {.kind = Intent::Kind::draft, .text = std::move(text)};
}
[[nodiscard]] inline Intent refuse(Message reason) {
    return {.kind = Intent::Kind::refuse, .reason = std::move(reason)};
}

/// Something to press. Hit testing, hover and the keyboard cursor all come from targets.
struct Target {
    Rect box;
    Message label;     ///< Its name and state in words: "c3, empty".
    Intent primary;    ///< Left click, Enter or Space.
    Intent secondary;  ///< Right click, or Shift with Enter or Space.
    Intent middle;     ///< Middle click, or both buttons.
    Items preview;     ///< Shown while the pointer or the cursor is on it.
    /// Dragging from here presses this target, and then the one where the drag ends.
    bool draggable = false;

    bool operator==(const Target&) const = default;
};

/// The `wasd_` keys go by their place on the keyboard, whatever the layout prints on them.
enum class Key {
    character,
    up,
    right,
    down,
    left,
    wasd_up,
    wasd_right,
    wasd_down,
    wasd_left,
    space,
    enter,
    backspace,
    escape
};

/// A key of the game's own. It wins over the cursor's keys.
struct KeyBinding {
    Key key = Key::character;
    char character = 0;  ///< A lower-case letter or a digit, for Key::character.
    Intent intent;
    /// Presses the secondary intent of the target under the cursor instead.
    bool presses_secondary = false;
    /// In real time: a held key fires again whenever the scene sets this.
    bool repeats_now = false;
    /// In a game with turns: a held key fires again at the desktop's rate, as for aiming.
    bool auto_repeats = false;
    /// In real time, for a key that acts as long as it is held. When it comes up, the newest such
    /// key that is still held fires again; if there is none, this does.
    Intent release;

    bool operator==(const KeyBinding&) const = default;
};

/// A seat's entry in the side panel.
struct SeatCard {
    Sprite piece;
    Message role;    ///< "Black"
    Message detail;  ///< "5 in hand"
    Message score;   ///< Empty in a game without scores.

    bool operator==(const SeatCard&) const = default;
};

/// A figure that the side panel always shows: "Mines left", "7".
struct Fact {
    Message label;
    Message value;

    bool operator==(const Fact&) const = default;
};

struct Scene {
    Rect bounds;  ///< The part that is shown. The window scales and centres it.
    /// Pixels to a unit at which the scene is comfortable; a new game sizes the window by it.
    double natural_scale = 40;
    Items backdrop;  ///< Seldom changes, and is cached as one picture.
    Items items;
    std::optional<Rect> window;  ///< If set, the items are cut off at its edges.
    std::vector<Target> targets;
    std::vector<KeyBinding> keys;
    /// Pressing and dragging here, away from any target, goes to GameView::drag.
    std::optional<Rect> drag_area;
    std::vector<SeatCard> seats;
    std::vector<Fact> facts;
    Message prompt;  ///< What the viewer should do now: "Remove one of the other side's men".

    bool operator==(const Scene&) const = default;
};

}  // namespace parlour::scene

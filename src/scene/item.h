#pragma once

#include <string_view>
#include <variant>
#include <vector>

#include "core/message.h"
#include "scene/colour.h"
#include "scene/geometry.h"

namespace parlour::scene {

/// A rectangle; with a `radius` of half its side, a disc. The stroke lies inside it.
struct Box {
    Colour fill;
    double radius = 0;
    Colour stroke;
    double stroke_width = 0;

    bool operator==(const Box&) const = default;
};

/// Straight lines through `points`, which are in scene units. It ignores its item's box.
struct Path {
    std::vector<Point> points;
    Colour stroke;
    double stroke_width = 0;
    Colour fill;  ///< Closes the path, if visible.

    bool operator==(const Path&) const = default;
};

/// An SVG file, stretched over the box. `tint` stands in for its `currentColor`.
struct Sprite {
    std::string_view art;  ///< A literal: its path below src/games, such as "bomber/art/bomb.svg".
    Colour tint;

    bool operator==(const Sprite&) const = default;
};

enum class Align { left, centre, right };

/// One line of text, shrunk if need be to fit its box.
struct Label {
    Message text;
    Colour colour;
    double font_size = 0.4;
    bool bold = false;
    Align align = Align::centre;

    bool operator==(const Label&) const = default;
};

using Look = std::variant<Box, Path, Sprite, Label>;

/// Names an item from one scene to the next, which is all that it takes to animate it.
using ItemId = int;
inline constexpr ItemId no_id = 0;

/// `kind` is any number from 1 that the view gives a sort of item; `index` is below a million.
[[nodiscard]] constexpr ItemId item_id(int kind, int index = 0) {
    return kind << 20 | index;
}

/// How an item with an id comes; it goes the same way backwards.
enum class Entrance {
    fade,
    pop,
    drop,  ///< Onto the board from above.
    slide  ///< From Item::entry, gathering speed.
};

struct Item {
    Rect box;
    Look look;
    ItemId id = no_id;
    Entrance entrance = Entrance::fade;
    /// If this item is new and that one has gone, it slides from there instead of entering.
    ItemId came_from = no_id;
    double opacity = 1;
    double rotation = 0;  ///< Degrees clockwise about the centre.
    Point entry;          ///< For Entrance::slide: where it starts, relative to its box.
    bool flips = false;   ///< A new look turns over like a coin, instead of fading in.
    double delay = 0;     ///< The share of a glide, below 1, that passes before this item stirs.

    bool operator==(const Item&) const = default;
};

/// Painted first to last.
using Items = std::vector<Item>;

[[nodiscard]] inline Item with_id(Item item, int kind, int index) {
    item.id = item_id(kind, index);
    return item;
}

}  // namespace parlour::scene

#pragma once

#include "games/common/walker.h"
#include "games/common/wanderer.h"
#include "scene/scene.h"

/// What the views of the games with a walker share.
namespace parlour::scene {

struct FloorStyle {
    Colour rim;
    Colour ground;
    Colour chequer;  ///< On every other cell.
    Colour wall;
};

/// A scene whose backdrop is the floor and its walls.
[[nodiscard]] Scene walled_scene(const CellSet& floor, const FloorStyle& style);

/// Shades exactly these cells, and draws a line round them. Walls are shaded less, so that the
/// ways between them stay plain.
void add_zone(Items& items, const CellSet& cells, const CellSet& floor, Colour fill, Colour edge);

/// Where to draw the walker; `later` is for the ticks that no longer run once a game has ended.
[[nodiscard]] Point glide(const Walker& walker, int later = 0);
/// Where to draw a wanderer after so many ticks of the game. It is never outside its cell.
[[nodiscard]] Point glide(const Wanderer& wanderer, int ticks);

/// The arrows and WASD. A held key keeps the walker going, and a tap is one step.
[[nodiscard]] std::vector<KeyBinding> walking_keys(const Walker& walker, const CellSet& floor);

}  // namespace parlour::scene

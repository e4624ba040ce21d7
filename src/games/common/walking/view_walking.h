#pragma once

#include "games/common/walking/walker.h"
#include "games/common/walking/wanderer.h"
#include "scene/scene.h"

/// What the views of the games with a walker share.
namespace parlour::scene {

struct FloorStyle {
    Colour rim;
    Colour ground;
    Colour chequer;  ///< On every other cell.
    Colour wall;
    Sprite litter;  ///< On a few cells. It must be too faint to be taken for part of the game.
};

/// For Scene::natural_scale.
[[nodiscard]] double walking_scale(Size size);
/// The same few walls are mossy whenever the board is drawn.
[[nodiscard]] Sprite wall_sprite(Cell cell, Colour colour);
/// The door in the top right corner.
void add_exit(Items& items, Size size);

/// A scene whose backdrop is the floor and its walls.
[[nodiscard]] Scene walled_scene(const CellSet& floor, const FloorStyle& style);

/// Shades exactly these cells, and draws a line round them. Walls are shaded less, so that the
/// ways between them stay plain.
void add_zone(Items& items, const CellSet& cells, const CellSet& floor, Colour fill, Colour edge);

/// Where to draw the walker, `later` ticks on.
[[nodiscard]] Point glide(const Walker& walker, double later);
/// Where to draw a wanderer after so many ticks of the game, and a part of one more. It is never
/// outside its cell.
[[nodiscard]] Point glide(const Wanderer& wanderer, int ticks, double later);

/// The arrows and WASD. A held key keeps the walker going, and a tap is one step.
[[nodiscard]] std::vector<KeyBinding> walking_keys(const Walker& walker, const CellSet& floor);

}  // namespace parlour::scene

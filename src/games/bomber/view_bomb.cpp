#include "games/bomber/view_bomb.h"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "games/common/drawing/view_board.h"
#include "games/common/walking/view_walking.h"

namespace parlour::bomber {
namespace {

using namespace scene;

constexpr double full_turn = 2 * std::numbers::pi;
constexpr Colour heat = rgb(0xff3b48, 0xff3347);
constexpr Colour zone_edge = rgb(0xc4221f, 0xff9488);
constexpr Colour flash = rgb(0xfff3c2);

/// Sprites are cached by size, so one that swells keeps to a few sizes.
double in_steps(double scale) {
    return std::round(scale * 10) / 10;
}

/// A clock face that empties as the fuse burns.
Item fuse_dial(Point centre, double share_left) {
    constexpr int segments = 32;
    Path arc{.stroke = flash, .stroke_width = 0.07};
    for (int index = 0; index <= segments; ++index) {
        const double angle = full_turn * share_left * index / segments;
        arc.points.push_back(centre + Point{-std::sin(angle), -std::cos(angle)} * 0.52);
    }
    return {.look = arc};
}

}  // namespace

void add_burning_bomb(Items& items, const CellSet& floor, Cell cell, int ticks_left) {
    const double burnt = 1 - 1.0 * ticks_left / fuse_ticks;
    // It quickens, but stays under the three flashes a second that WCAG allows.
    const double pulse = 0.5 - 0.5 * std::cos(full_turn * (2 * burnt + 2.5 * burnt * burnt));
    add_zone(items, blast_zone(floor.size(), cell), floor,
             heat.faded(0.32 + 0.2 * burnt + 0.1 * pulse), zone_edge);

    const Point centre = cell_centre(cell);
    const double scale = in_steps(0.9 + 0.2 * pulse);
    items.push_back(fuse_dial(centre, 1 - burnt));
    items.push_back({Rect::around(centre, scale), Sprite{"bomber/art/bomb.svg"}});
    items.push_back({.box = Rect::around(centre + Point{0.3, -0.37} * scale, 0.4),
                     .look = Sprite{"common/art/spark.svg"},
                     .rotation = 17.0 * ticks_left});
}

void add_scorch(Items& items, Cell cell) {
    items.push_back({cell_box(cell), Sprite{"common/art/scorch.svg"}});
}

void add_flames(Items& items, const CellSet& floor, Cell cell, double age) {
    if (age >= blast_ticks) return;
    const double spent = age / blast_ticks;
    const CellSet zone = blast_zone(floor.size(), cell);
    // The whole zone lights up at once, for only the first tick of a blast does harm.
    const double glow = (1 - spent) * (1 - spent);
    add_zone(items, zone, floor, flash.faded(0.85 * glow), heat.faded(glow));
    for (const Cell place : zone.cells()) {
        const double distance = std::hypot(place.x - cell.x, place.y - cell.y);
        const double life = std::clamp(1.3 * spent - 0.08 * distance + 0.1, 0.0, 1.0);
        const double scale = in_steps(0.6 + 0.9 * std::sqrt(life));
        items.push_back({.box = cell_box(place).scaled(scale),
                         .look = Sprite{"common/art/flame.svg"},
                         .opacity = std::min(1.0, 2.2 * (1 - life)),
                         .rotation = 47.0 * floor.size().index(place) + 30 * life});
    }
    items.push_back({.box = cell_box(cell).scaled(std::round(2 + 3 * std::sqrt(spent))),
                     .look = Sprite{"common/art/flame.svg"},
                     .opacity = std::clamp(2 - 3 * spent, 0.0, 1.0)});
}

}  // namespace parlour::bomber

#include "games/common/walking/view_walking.h"

#include <algorithm>

#include "games/common/arcade/view_arcade.h"
#include "games/common/board/steps.h"
#include "games/common/drawing/view_board.h"
#include "games/common/walking/layout.h"

namespace parlour::scene {
namespace {

/// A tap can outlast a step's rest, so the first repeat comes a little later than the others.
bool held_key_repeats(const Walker& walker) {
    constexpr int first_repeat_ticks = 11;
    const bool under_way = walker.last_interval() <= first_repeat_ticks + 1;
    const int interval = under_way ? Walker::step_ticks : first_repeat_ticks;
    return !walker.waiting() && walker.ticks_since_step() + 1 >= interval;
}

void add_litter(Items& backdrop, const CellSet& floor, const Sprite& litter) {
    if (litter.art.empty()) return;
    for (const Cell cell : floor.cells()) {
        Random random(derive_seed(cell.x, cell.y));
        if (!random.percent(14)) continue;
        const Point shift{random.fraction() - 0.5, random.fraction() - 0.5};
        backdrop.push_back({Rect::around(cell_centre(cell) + shift * 0.36, 0.6), litter});
    }
}

}  // namespace

double walking_scale(Size size) {
    return std::clamp(640 / scale_of(size), 26.0, 100.0);
}

Sprite wall_sprite(Cell cell, Colour colour) {
    const bool mossy = derive_seed(cell.x, cell.y) % 3 == 0;
    return {mossy ? "common/art/wall-mossy.svg" : "common/art/wall.svg", colour};
}

void add_exit(Items& items, Size size) {
    items.push_back({cell_box(exit_of(size)), Sprite{"common/art/door.svg"}});
}

Scene walled_scene(const CellSet& floor, const FloorStyle& style) {
    const Size size = floor.size();
    Scene scene = board_scene(size, {.slab = style.rim, .labelled = false});
    scene.natural_scale = walking_scale(size);
    scene.window = scene.bounds;
    scene.backdrop.push_back({grid_box(size), Box{style.ground, 0.1}});
    for (const Cell cell : size) {
        if (parity_of(cell) == 0) continue;
        scene.backdrop.push_back({cell_box(cell), Box{style.chequer, 0.1}});
    }
    add_litter(scene.backdrop, floor, style.litter);
    // The rim stands above the floor, and shades its far edge.
    for (const double depth : {0.005, 0.01}) {
        scene.backdrop.push_back(
            {{0, 0, 1.0 * size.width, depth * size.height}, Box{palette::shadow.faded(0.09)}});
    }
    for (const Cell cell : (CellSet::all(size) - floor).cells()) {
        scene.backdrop.push_back({cell_box(cell), wall_sprite(cell, style.wall)});
    }
    return scene;
}

void add_zone(Items& items, const CellSet& cells, const CellSet& floor, Colour fill, Colour edge) {
    const std::vector<Cell> list = cells.cells();
    for (const Cell cell : list) {
        const Colour shade = floor.contains(cell) ? fill : fill.faded(0.3);
        items.push_back({cell_box(cell).inset(0.02), Box{shade, 0.1}});
    }
    for (const Cell cell : list) {
        for (const Direction side : directions) {
            if (cells.contains(cell + offset(side))) continue;
            const Point middle = cell_centre(cell) + to_point(offset(side)) * 0.5;
            const Point along = to_point(offset(turned(side, 1))) * 0.5;
            items.push_back(line(middle - along, middle + along, edge, 0.06));
        }
    }
}

Point glide(const Walker& walker, double later) {
    // The rules have moved it already, so the picture starts a tick ahead and keeps an even pace.
    const double share = (walker.ticks_since_step() + later + 1) / Walker::step_ticks;
    return between(cell_centre(walker.came_from()), cell_centre(walker.cell()),
                   std::min(share, 1.0));
}

Point glide(const Wanderer& wanderer, int ticks, double later) {
    const double strides = (ticks + later) / Wanderer::stride_ticks;
    return cell_centre(wanderer.cell) +
           to_point(offset(wanderer.heading)) * (strides - Wanderer::steps_by(ticks));
}

std::vector<KeyBinding> walking_keys(const Walker& walker, const CellSet& floor) {
    std::vector<KeyBinding> keys = steering_keys();
    for (std::size_t index = 0; index < keys.size(); ++index) {
        // A key held against a wall gives way to another that is held too.
        const Cell ahead = walker.cell() + offset(directions[index % directions.size()]);
        keys[index].repeats_now = held_key_repeats(walker) && floor.contains(ahead);
    }
    return keys;
}

}  // namespace parlour::scene

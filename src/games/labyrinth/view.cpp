#include <algorithm>
#include <cmath>

#include "games/common/view_arcade.h"
#include "games/common/view_board.h"
#include "games/common/view_hero.h"
#include "games/common/view_walking.h"
#include "games/labyrinth/rules.h"

namespace parlour::labyrinth {
namespace {

using namespace scene;

constexpr Colour rock = rgb(0x4a3f52, 0x2c2633);
constexpr Colour darkness = rgb(0x1b1622, 0x0e0b13);
constexpr std::array flagstones{rgb(0xf0cf8e), rgb(0xe6c17c)};
constexpr Colour masonry = rgb(0x8c6f66);

/// Dimmer with distance from the lamp, which glides with the player.
void add_lit_cells(Items& items, const Sight& sight, Point lamp) {
    for (const Cell cell : sight.lit.cells()) {
        const Point gap = cell_centre(cell) - lamp;
        const double light = std::clamp(1.2 - 0.075 * (gap.x * gap.x + gap.y * gap.y), 0.1, 1.0);
        const Look look = sight.floor.contains(cell)
                              ? Look(Box{flagstones[(cell.x + cell.y) % 2], 0.08})
                              : Look(wall_sprite(cell, masonry));
        items.push_back({.box = cell_box(cell), .look = look, .opacity = light});
    }
}

void add_dragon(Items& items, const Sight& sight, double later) {
    const Wanderer& dragon = *sight.dragon;
    const Point centre = glide(dragon, sight.ticks, sight.ended() ? 0 : later);
    add_zone(items, reach_of(dragon, sight.floor) & sight.floor, sight.floor,
             palette::last_move.faded(0.4), palette::last_move);
    add_foot_shadow(items, centre);
    items.push_back({.box = Rect::around(centre, 1.2),
                     .look = Sprite{"labyrinth/art/dragon.svg"},
                     .rotation = bearing(to_point(offset(dragon.heading))) +
                                 4 * std::sin((sight.ticks + later) / 5)});
}

Scene picture(const Sight& sight, double later) {
    const Size size = sight.floor.size();
    Scene scene = board_scene(size, {.slab = rock, .labelled = false});
    scene.natural_scale = walking_scale(size);
    scene.backdrop.push_back({{0, 0, 1.0 * size.width, 1.0 * size.height}, Box{darkness, 0.1}});
    add_lit_cells(scene.items, sight, glide(sight.player, later));
    add_exit(scene.items, size);
    if (!sight.lit.contains(exit_of(size))) scene.items.back().opacity = 0.45;
    if (sight.dragon) add_dragon(scene.items, sight, later);
    add_last_stand(scene.items, sight.player, sight.fate);
    add_hero(scene.items, sight.player, sight.fate, later);
    if (sight.fate == Fate::caught) {
        add_explosion(scene.items, cell_centre(sight.player.cell()), 1.4, later / ending_ticks);
    }
    scene.seats = {{.piece = hero_portrait, .role = say("Explorer")}};
    return scene;
}

void add_controls(Scene& scene, const Sight& sight, const Context& /*context*/) {
    scene.keys = walking_keys(sight.player, sight.floor);
    scene.prompt = sight.dragon ? say("The dragon! Do not let it come next to you")
                                : say("Find the door at the top right, with the arrow keys");
}

std::optional<Sound> hear(const Sight& before, const Sight& after) {
    return after.dragon && !before.dragon ? Sound::alarm : sound_of(after.fate);
}

}  // namespace

GameView view() {
    return arcade_view<Sight, picture, add_controls, hear>(
        {.settings = "map=data:.#...#./.#.#.../...#.#./.###.#./.....#./.#.#.../.#...#.",
         .seed = 1,
         .moves = "up tick*8 up tick*8 right tick*8 right tick*30"});
}

}  // namespace parlour::labyrinth

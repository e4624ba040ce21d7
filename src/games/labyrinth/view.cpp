#include <algorithm>
#include <cmath>

#include "games/common/arcade/view_arcade.h"
#include "games/common/board/steps.h"
#include "games/common/drawing/view_board.h"
#include "games/common/drawing/view_signs.h"
#include "games/common/walking/view_hero.h"
#include "games/common/walking/view_walking.h"
#include "games/labyrinth/rules.h"

namespace parlour::labyrinth {
namespace {

using namespace scene;

constexpr Colour rock = rgb(0x574b6e, 0x38304d);
constexpr Colour darkness = rgb(0x1c1733, 0x120f22);
constexpr Colour mist = rgb(0x4b4088, 0x372f68);
constexpr Colour lamplight = rgb(0xff9d3c);
constexpr Colour daylight = rgb(0x6fe6a0);
constexpr std::array flagstones{rgb(0xf3d9a4), rgb(0xebcd92)};
constexpr Colour masonry = rgb(0x7d6470);

/// The same for every maze, so that it gives nothing away. Its dots help to judge distances.
Scene dark_hall(Size size) {
    Scene scene = board_scene(size, {.slab = rock, .labelled = false});
    scene.natural_scale = walking_scale(size);
    const Rect hall = grid_box(size);
    scene.window = hall;
    scene.backdrop.push_back({hall, Box{darkness, 0.1}});
    scene.backdrop.push_back({hall, Sprite{"labyrinth/art/gloom.svg", mist}});
    for (const Cell cell : size)
        scene.backdrop.push_back(disc(cell_centre(cell), 0.1, mist.faded(0.7)));
    return scene;
}

/// Dimmer with distance from the lamp, which glides with the player.
void add_lit_cells(Items& items, const Sight& sight, Point lamp) {
    for (const Cell cell : sight.lit.cells()) {
        const Point gap = cell_centre(cell) - lamp;
        const double light = std::clamp(1.2 - 0.075 * (gap.x * gap.x + gap.y * gap.y), 0.1, 1.0);
        const Look look =
            sight.floor.contains(cell)
                ? Look(Sprite{"labyrinth/art/flagstones.svg", flagstones[parity_of(cell)]})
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
    Scene scene = dark_hall(size);
    const Point lamp = glide(sight.player, later);
    scene.items.push_back(pool_of_light(cell_centre(exit_of(size)), 4, daylight, 0.45));
    scene.items.push_back(pool_of_light(lamp, std::min(10.0, 0.75 * size.width), lamplight, 0.55));
    add_lit_cells(scene.items, sight, lamp);
    add_exit(scene.items, size);
    if (sight.dragon) add_dragon(scene.items, sight, later);
    add_last_stand(scene.items, sight.player, sight.fate);
    add_hero(scene, sight.player, sight.fate, later);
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

#include "games/common/arcade/view_arcade.h"
#include "games/common/drawing/view_board.h"
#include "games/common/drawing/view_signs.h"
#include "games/common/walking/view_hero.h"
#include "games/common/walking/view_walking.h"
#include "games/escape/chase.h"

namespace parlour::escape {
namespace {

using namespace scene;

constexpr FloorStyle desert{.rim = rgb(0xb9814a, 0x5a3a2c),
                            .ground = rgb(0xf3dcab, 0xc29a6b),
                            .chequer = rgb(0xeed3a0, 0xba9263),
                            .litter = {"escape/art/ripples.svg", rgb(0xdcb87c, 0xa57c4f)}};
constexpr std::array chaser_colours{rgb(0xd9483b, 0xf0614f), rgb(0x8a55d6, 0xa97cf0)};
constexpr double dash_ticks = 9;

void add_blast(Items& items, Cell cell, double age) {
    items.push_back({cell_box(cell), Sprite{"common/art/scorch.svg"}});
    add_explosion(items, cell_centre(cell), 2, age / ending_ticks);
}

void add_chaser(Scene& scene, const Chase& chase, int index, double later) {
    const Chaser& chaser = chase.chasers[index];
    const double age = chase.ticks % Chase::stride_ticks + later;
    Point centre = between(cell_centre(chaser.came_from), cell_centre(chaser.cell),
                           std::min(1.0, (age + 1) / dash_ticks));
    // Side by side when they share a cell with each other or the player.
    const Chaser& other = chase.chasers[1 - index];
    if (!other.destroyed_at && other.cell == chaser.cell) centre.x += index == 0 ? -0.17 : 0.17;
    if (chaser.cell == chase.player.cell()) centre = centre + Point{0.24, -0.16};
    add_beacon(scene, centre, rgb(0xb3261e, 0x8f1710));
    add_foot_shadow(scene.items, centre);
    scene.items.push_back(
        {Rect::around(centre, 1), Sprite{"escape/art/chaser.svg", chaser_colours[index]}});
}

Scene picture(const Chase& chase, double later) {
    Scene scene = walled_scene(CellSet::all(chase.size()), desert);
    for (const Cell mine : chase.mines.cells()) {
        scene.backdrop.push_back({cell_box(mine), Sprite{"escape/art/mine.svg"}});
    }
    for (const Chaser& chaser : chase.chasers) {
        if (!chaser.destroyed_at) continue;
        add_blast(scene.items, chaser.cell, chase.ticks - *chaser.destroyed_at + later);
    }
    add_last_stand(scene.items, chase.player, chase.fate);
    if (chase.fate == Fate::blown_up) add_blast(scene.items, chase.player.cell(), later);
    for (const int index : {0, 1}) {
        if (!chase.chasers[index].destroyed_at) add_chaser(scene, chase, index, later);
    }
    add_hero(scene, chase.player, chase.fate, later);
    scene.seats = {{.piece = hero_portrait, .role = say("Runaway")}};
    scene.facts = {{say("Chasers left"), verbatim(chase.chasers_left())}};
    return scene;
}

void add_controls(Scene& scene, const Chase& chase, const Context& /*context*/) {
    scene.keys = walking_keys(chase.player, CellSet::all(chase.size()));
    scene.prompt = say("Use the arrow keys to put a mine between you and the chasers");
}

std::optional<Sound> hear(const Chase& before, const Chase& after) {
    return after.chasers_left() < before.chasers_left() ? Sound::blast : sound_of(after.fate);
}

}  // namespace

GameView view() {
    return arcade_view<Chase, picture, add_controls, hear>(
        {.settings = "size=8 mines=6", .moves = "tick*75"});
}

}  // namespace parlour::escape

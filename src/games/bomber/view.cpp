#include <algorithm>
#include <cmath>
#include <numbers>

#include "games/bomber/view_bomb.h"
#include "games/common/arcade/view_arcade.h"
#include "games/common/drawing/view_board.h"
#include "games/common/walking/view_hero.h"
#include "games/common/walking/view_walking.h"

namespace parlour::bomber {
namespace {

using namespace scene;

constexpr FloorStyle garden{.rim = rgb(0x5f8f52, 0x21403f),
                            .ground = rgb(0xc4e09c, 0x34565a),
                            .chequer = rgb(0xb9d88f, 0x2f4f54),
                            .wall = rgb(0xc9ab86, 0x9aa0ad),
                            .litter = {"common/art/tuft.svg", rgb(0x9cc672, 0x42696b)}};
constexpr std::array enemy_colours{rgb(0x9b62d9, 0xb183ee), rgb(0xe8588f, 0xf576a6),
                                   rgb(0x2fa6b8, 0x4cc6d6)};
constexpr Colour soot = rgb(0x2b2118, 0x0c0d10);

constexpr int ghost_ticks = 70;

/// The game as it looks `later` ticks after its last one.
struct Moment {
    const Sight& sight;
    double later = 0;

    [[nodiscard]] double now() const { return sight.ticks + later; }
    /// From 0 to 1 while the ending plays.
    [[nodiscard]] double ending() const { return later / ending_ticks; }
};

void add_enemy(Items& items, const Moment& moment, const Wanderer& body, Colour colour) {
    const Sight& sight = moment.sight;
    Point centre = glide(body, sight.ticks, sight.ended() ? 0 : moment.later);
    if (sight.fate == Fate::caught &&
        sight.player.meets(body.cell - offset(body.heading), body.cell)) {
        const Point over_the_player = cell_centre(sight.player.cell()) + Point{0.24, -0.16};
        centre = between(centre, over_the_player, std::min(1.0, 3 * moment.ending()));
    }
    add_foot_shadow(items, centre);
    const double hop = std::sin(2 * std::numbers::pi * sight.ticks / Wanderer::stride_ticks);
    const Rect box = Rect::around(centre - Point{0, 0.05 * std::abs(hop)}, 1);
    items.push_back({box, Sprite{"bomber/art/enemy.svg", colour}});
    // Its eyes tell where it is going.
    items.push_back(
        {box.moved(to_point(offset(body.heading)) * 0.05), Sprite{"bomber/art/enemy-pupils.svg"}});
}

void add_ghost(Items& items, const Moment& moment, const Enemy& enemy) {
    const double gone = (moment.now() - *enemy.destroyed_at) / ghost_ticks;
    if (gone >= 1) return;
    const Point drift{0.06 * std::sin(9 * gone), -0.4 * gone};
    items.push_back({.box = cell_box(enemy.body.cell).moved(drift),
                     .look = Sprite{"bomber/art/ghost.svg"},
                     .opacity = std::min(1.0, 2 * (1 - gone))});
}

void add_ground_marks(Items& items, const Moment& moment) {
    const Sight& sight = moment.sight;
    if (sight.last_blast) add_scorch(items, sight.last_blast->cell);
    if (sight.fate == Fate::won || sight.fate == Fate::blown_up) {
        add_zone(items, blast_zone(sight.floor.size(), sight.last_blast->cell), sight.floor,
                 soot.faded(0.16), garden.rim);
    }
    if (sight.bomb) {
        add_burning_bomb(items, sight.floor, sight.bomb->cell,
                         sight.bomb->goes_off_at - sight.ticks);
    }
    add_last_stand(items, sight.player, sight.fate);
}

Scene picture(const Sight& sight, double later) {
    const Moment moment{sight, later};
    Scene scene = walled_scene(sight.floor, garden);
    add_ground_marks(scene.items, moment);
    if (const auto& blast = sight.last_blast) {
        add_flames(scene.items, sight.floor, blast->cell, moment.now() - blast->goes_off_at);
    }
    for (const Enemy& enemy : sight.enemies) {
        if (enemy.destroyed_at) add_ghost(scene.items, moment, enemy);
    }
    // Above the effects, which must hide no danger.
    for (std::size_t index = 0; index < sight.enemies.size(); ++index) {
        const Enemy& enemy = sight.enemies[index];
        if (enemy.destroyed_at) continue;
        add_enemy(scene.items, moment, enemy.body, enemy_colours[index % enemy_colours.size()]);
    }
    add_hero(scene, sight.player, sight.fate, later);

    scene.seats = {{.piece = hero_portrait, .role = say("Bomber##the hero, not the game")}};
    scene.facts = {{say("Enemies left"), verbatim(sight.enemies_left())}};
    return scene;
}

void add_controls(Scene& scene, const Sight& sight, const Context& /*context*/) {
    scene.keys = walking_keys(sight.player, sight.floor);
    scene.keys.push_back({.key = Key::space, .intent = play(input_name(Input::bomb))});
    scene.prompt = sight.bomb ? say("Keep out of the red zone until the bomb goes off")
                              : say("Walk with the arrow keys, and drop a bomb with Space");
}

std::optional<Sound> hear(const Sight& before, const Sight& after) {
    if (after.last_blast != before.last_blast) return Sound::blast;
    return after.bomb && !before.bomb ? Sound::place : sound_of(after.fate);
}

}  // namespace

GameView view() {
    return arcade_view<Sight, picture, add_controls, hear>(
        {.settings = "size=6 enemies=3",
         .moves = "bomb tick up tick*8 up tick*8 up tick*8 right tick*65"});
}

}  // namespace parlour::bomber

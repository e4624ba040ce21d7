#include <algorithm>
#include <cmath>
#include <numbers>

#include "games/bomber/view_bomb.h"
#include "games/common/view_board.h"
#include "games/common/view_walking.h"
#include "scene/game_view.h"

namespace parlour::bomber {
namespace {

using namespace scene;

constexpr FloorStyle garden{.rim = rgb(0x5f8f52, 0x1c3338),
                            .ground = rgb(0xc4e09c, 0x34565a),
                            .chequer = rgb(0xb9d88f, 0x2f4f54),
                            .wall = rgb(0xc9ab86, 0x9aa0ad)};
constexpr std::array enemy_colours{rgb(0x9b62d9, 0xb183ee), rgb(0xe8588f, 0xf576a6),
                                   rgb(0x2fa6b8, 0x4cc6d6)};
constexpr Colour lamplight = rgb(0xffffff, 0xffe9a8).faded(0.4);
constexpr Colour soot = rgb(0x2b2118, 0x0c0d10);

/// How long the picture goes on moving after the last tick.
constexpr int ending_ticks = 36;
constexpr int ghost_ticks = 70;
/// After so long a wait the hero turns to face the player.
constexpr int idle_ticks = 40;

/// The game as it looks `later` ticks after its last one.
struct Moment {
    const Sight& sight;
    int later = 0;

    [[nodiscard]] int now() const { return sight.ticks + later; }
    /// From 0 to 1 while the ending plays.
    [[nodiscard]] double ending() const { return 1.0 * later / ending_ticks; }
};

Sprite hero_sprite(const Sight& sight) {
    constexpr std::array walking{"bomber/art/hero-up.svg", "bomber/art/hero-right.svg",
                                 "bomber/art/hero-down.svg", "bomber/art/hero-left.svg"};
    switch (sight.fate) {
        case Fate::won: return {"bomber/art/hero-cheering.svg"};
        case Fate::caught: return {"bomber/art/hero-dazed.svg", rgb(0xffd6ae)};
        case Fate::blown_up: return {"bomber/art/hero-dazed.svg", rgb(0x9a8f88)};
        case Fate::open: break;
    }
    if (sight.player.ticks_since_step() >= idle_ticks) return {"bomber/art/hero-down.svg"};
    return {walking[static_cast<int>(sight.player.facing())]};
}

void add_shadow(Items& items, Point centre) {
    items.push_back(
        {Rect::around(centre + Point{0, 0.39}, 0.62, 0.16), Box{soot.faded(0.2), 0.08}});
}

void add_hero(Items& items, const Moment& moment) {
    const Walker& player = moment.sight.player;
    Point centre = glide(player, moment.later);
    // One waddle a step, to either side in turn.
    const double stride =
        std::min(1.0, (player.ticks_since_step() + moment.later + 1.0) / Walker::step_ticks);
    const double swing = stride < 1 ? std::sin(std::numbers::pi * stride) : 0;
    double lean = swing * ((player.cell().x + player.cell().y) % 2 == 0 ? 7 : -7);
    double lift = 0.06 * swing;
    if (moment.sight.fate == Fate::won) {
        lift = 0.25 * std::abs(std::sin(2 * std::numbers::pi * moment.ending()));
    } else if (moment.sight.fate != Fate::open) {
        const double fall = std::min(1.0, 3 * moment.ending());
        lean = -24 * fall;
        // Knocked aside, so that the enemy who did it can be seen too.
        if (moment.sight.fate == Fate::caught) centre = centre + Point{-0.16, 0.04} * fall;
    }
    // A pool of light, to find the hero by on a large board.
    if (moment.sight.fate == Fate::open) items.push_back(disc(centre, 1.08, lamplight));
    add_shadow(items, centre);
    items.push_back({.box = Rect::around(centre - Point{0, lift}, 1),
                     .look = hero_sprite(moment.sight),
                     .rotation = lean});
}

void add_enemy(Items& items, const Moment& moment, const Wanderer& body, Colour colour) {
    const Sight& sight = moment.sight;
    Point centre = glide(body, sight.ticks);
    if (sight.fate == Fate::caught &&
        sight.player.meets(body.cell - offset(body.heading), body.cell)) {
        const Point over_the_player = cell_centre(sight.player.cell()) + Point{0.24, -0.16};
        centre = between(centre, over_the_player, std::min(1.0, 3 * moment.ending()));
    }
    add_shadow(items, centre);
    const double hop = std::sin(2 * std::numbers::pi * sight.ticks / Wanderer::stride_ticks);
    const Rect box = Rect::around(centre - Point{0, 0.05 * std::abs(hop)}, 1);
    items.push_back({box, Sprite{"bomber/art/enemy.svg", colour}});
    // Its eyes tell where it is going.
    items.push_back(
        {box.moved(to_point(offset(body.heading)) * 0.05), Sprite{"bomber/art/enemy-pupils.svg"}});
}

void add_ghost(Items& items, const Moment& moment, const Enemy& enemy) {
    const double gone = 1.0 * (moment.now() - *enemy.destroyed_at) / ghost_ticks;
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
    if (sight.fate != Fate::open) {
        const Colour halo = sight.fate == Fate::won ? palette::gold : palette::last_move;
        items.push_back({cell_box(sight.player.cell()), Box{halo.faded(0.45), 0.2, halo, 0.05}});
    }
}

Scene picture(const Moment& moment) {
    const Sight& sight = moment.sight;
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
    add_hero(scene.items, moment);

    scene.seats = {{.piece = {"bomber/art/hero-down.svg"}, .role = say("Bomber")}};
    scene.facts = {{say("Enemies left"), verbatim(sight.enemies_left())}};
    return scene;
}

Scene draw(const Observation& seen, const Context& /*context*/) {
    const auto& sight = seen.as<Sight>();
    Scene scene = picture({sight, sight.fate == Fate::open ? 0 : ending_ticks});
    if (!seen.viewer_to_move()) return scene;
    scene.keys = walking_keys(sight.player, sight.floor);
    scene.keys.push_back({.key = Key::space, .intent = play(input_name(Input::bomb))});
    scene.prompt = sight.bomb ? say("Keep out of the red zone until the bomb goes off")
                              : say("Walk with the arrow keys, and drop a bomb with Space");
    return scene;
}

std::vector<Frame> animate(const Observation& /*before*/, const Observation& after,
                           const Context& /*context*/) {
    constexpr int ticks_per_frame = 2;
    const auto& sight = after.as<Sight>();
    std::vector<Frame> frames;
    if (sight.fate == Fate::open) return frames;
    for (int later = 0; later <= ending_ticks; later += ticks_per_frame) {
        frames.push_back({picture({sight, later}), duration_of_ticks(ticks_per_frame)});
    }
    return frames;
}

}  // namespace

GameView view() {
    return {.draw = draw,
            .animate = animate,
            .poster = {.settings = "size=6 enemies=3",
                       .moves = "bomb tick up tick*8 up tick*8 up tick*8 right tick*65"}};
}

}  // namespace parlour::bomber

#include "games/common/walking/view_hero.h"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "games/common/arcade/view_arcade.h"
#include "games/common/board/steps.h"
#include "games/common/drawing/view_board.h"
#include "games/common/drawing/view_signs.h"
#include "games/common/walking/view_walking.h"

namespace parlour::scene {
namespace {

constexpr Colour lamplight = rgb(0xffffff, 0xffe9a8);
/// After so long a wait the hero turns to face the player.
constexpr int idle_ticks = 40;

Sprite hero_sprite(const Walker& walker, Fate fate) {
    constexpr std::array walking{"common/art/hero-up.svg", "common/art/hero-right.svg",
                                 "common/art/hero-down.svg", "common/art/hero-left.svg"};
    switch (fate) {
        case Fate::won: return {"common/art/hero-cheering.svg"};
        case Fate::caught: return {"common/art/hero-dazed.svg", rgb(0xffd6ae)};
        case Fate::blown_up: return {"common/art/hero-dazed.svg", rgb(0x9a8f88)};
        case Fate::open: break;
    }
    if (walker.ticks_since_step() >= idle_ticks) return hero_portrait;
    return {walking[static_cast<int>(walker.facing())]};
}

}  // namespace

void add_foot_shadow(Items& items, Point centre) {
    items.push_back(
        {Rect::around(centre + Point{0, 0.39}, 0.62, 0.16), Box{palette::shadow.faded(0.2), 0.08}});
}

void add_last_stand(Items& items, const Walker& walker, Fate fate) {
    if (fate == Fate::open) return;
    const Colour halo = fate == Fate::won ? palette::gold : palette::last_move;
    items.push_back({cell_box(walker.cell()), Box{halo.faded(0.45), 0.2, halo, 0.05}});
}

void add_hero(Scene& scene, const Walker& walker, Fate fate, double later) {
    Point centre = glide(walker, later);
    // One waddle a step, to either side in turn.
    const double stride = (walker.ticks_since_step() + later + 1) / Walker::step_ticks;
    const double swing = stride < 1 ? std::sin(std::numbers::pi * stride) : 0;
    double lean = swing * (parity_of(walker.cell()) == 0 ? 7 : -7);
    double lift = 0.06 * swing;
    if (fate == Fate::won) {
        lift = 0.25 * std::abs(std::sin(2 * std::numbers::pi * later / ending_ticks));
    } else if (fate != Fate::open) {
        const double fall = std::min(1.0, 3 * later / ending_ticks);
        lean = -24 * fall;
        // Knocked aside, so that the foe who did it can be seen too.
        if (fate == Fate::caught) centre = centre + Point{-0.16, 0.04} * fall;
    }
    const bool lost = fate != Fate::open && fate != Fate::won;
    add_beacon(scene, centre, lost ? palette::last_move : rgb(0x1f4f9e, 0xffffff));
    if (fate == Fate::open) scene.items.push_back(pool_of_light(centre, 1.35, lamplight, 0.9));
    add_foot_shadow(scene.items, centre);
    scene.items.push_back({.box = Rect::around(centre - Point{0, lift}, 1),
                           .look = hero_sprite(walker, fate),
                           .rotation = lean});
}

std::optional<Sound> sound_of(Fate fate) {
    if (fate == Fate::blown_up) return Sound::blast;
    return fate == Fate::caught ? std::optional(Sound::crash) : std::nullopt;
}

}  // namespace parlour::scene

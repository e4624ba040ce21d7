#include "games/common/flight/view.h"

#include <cmath>

#include "games/asteroids/rules.h"
#include "games/common/drawing/view_board.h"
#include "games/common/drawing/view_signs.h"

namespace parlour::asteroids {
namespace {

using namespace scene;
using namespace flight;

constexpr Sprite ship{"asteroids/art/ship.svg"};
constexpr std::array rocks{"asteroids/art/rock-round.svg", "asteroids/art/rock-jagged.svg"};
constexpr std::array rock_colours{rgb(0xa89a8e), rgb(0xb98f6c), rgb(0x9398ad)};

/// The nearer a star, the larger it is and the faster it drifts.
void add_stars(Items& items, Rect window, double ticks) {
    constexpr int star_count = 60;
    for (int star = 0; star < star_count; ++star) {
        const double nearness = (star % 3 + 1) / 3.0;
        const double fallen = scatter(star, 1) * window.height + 0.012 * nearness * ticks;
        const Point place{scatter(star, 0) * window.width, std::fmod(fallen, window.height)};
        items.push_back(
            disc(place, 0.04 + 0.06 * nearness, rgb(0xdfe6ff).faded(0.25 + 0.4 * nearness)));
    }
}

Item rock_item(const Sight& sight, const Faller& rock, double later) {
    return {.box = Rect::around(place_of(sight, rock, later), 1),
            .look = Sprite{rocks[rock.serial % rocks.size()],
                           rock_colours[rock.serial % rock_colours.size()]},
            .rotation = 360 * scatter(rock.serial, 2) +
                        (scatter(rock.serial, 3) - 0.5) * 50 * place_of(sight, rock, later).y};
}

void add_ship(Items& items, const Sight& sight, double later) {
    const Point centre = craft_place(sight, later);
    if (!sight.over) {
        const double flicker = sight.ticks / 4 % 2 == 0 ? 0.7 : 0.6;
        items.push_back({Rect::around(centre + Point{0, 0.7}, 0.4, flicker),
                         Sprite{"asteroids/art/exhaust.svg"}});
    }
    items.push_back({.box = Rect::around(centre, 1.25),
                     .look = ship,
                     .rotation = sight.over ? 3 * later : 0.09 * sight.craft.sway().x});
    if (!sight.over) return;
    const Point rock = sight.traces.empty() ? centre : point_of(sight.traces.back().faller.place);
    add_impact(items, between(centre, rock, 0.55), 0.8, later / ending_ticks);
    add_explosion(items, centre, 2.6, later / ending_ticks);
}

Scene picture(const Sight& sight, double later) {
    Scene scene = field_scene(sky, 0.7, rgb(0x3a3566, 0x24223f));
    add_gradient(scene.backdrop, *scene.window, rgb(0x12133a, 0x080a20), rgb(0x3b2a6e, 0x251a4a));
    scene.backdrop.push_back({*scene.window, Sprite{"asteroids/art/nebula.svg"}});
    scene.backdrop.push_back(
        {.box = {9.2, 2, 4.6, 4.6}, .look = Sprite{"asteroids/art/planet.svg"}, .opacity = 0.45});
    add_stars(scene.items, *scene.window, sight.ticks + (sight.over ? 0 : later));
    for (const Faller& rock : sight.fallers) scene.items.push_back(rock_item(sight, rock, later));
    for (const Trace& trace : sight.traces)
        scene.items.push_back(rock_item(sight, trace.faller, later));
    add_ship(scene.items, sight, later);
    scene.seats = {{.piece = ship, .role = say("Pilot")}};
    scene.facts = {{say("Asteroids in a wave"), verbatim(wave_size(sight.ticks))}};
    return scene;
}

void add_controls(Scene& scene, const Sight& /*sight*/, const Context& /*context*/) {
    scene.keys = held_keys(Sight::inputs);
    scene.prompt = say("Hold the left or right arrow key to dodge");
}

std::optional<Sound> hear(const Sight& before, const Sight& after) {
    if (after.over) return Sound::blast;
    return wave_size(after.ticks) > wave_size(before.ticks) ? std::optional(Sound::tap)
                                                            : std::nullopt;
}

}  // namespace

GameView view() {
    return arcade_view<Sight, picture, add_controls, hear>({.seed = 7, .moves = "tick*1490"});
}

}  // namespace parlour::asteroids

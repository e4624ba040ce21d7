#include "games/common/flight/view.h"

#include <algorithm>
#include <cmath>

#include "games/common/drawing/view_board.h"
#include "games/common/drawing/view_signs.h"
#include "games/submarine/rules.h"

namespace parlour::submarine {
namespace {

using namespace scene;
using namespace flight;

constexpr double waterline = 1;
constexpr Colour foam = rgb(0xffffff, 0xbfe3f5);

Sprite boat_sprite(Direction facing) {
    return {facing == Direction::left ? "submarine/art/boat-left.svg"
                                      : "submarine/art/boat-right.svg"};
}

Scene seascape() {
    Scene scene = field_scene(sea, 0, rgb(0x1f4d73, 0x183450));
    const double width = sea.width;
    scene.backdrop.push_back({{0, 0, width, waterline}, Box{rgb(0xcfeaf7, 0x4d6690)}});
    add_gradient(scene.backdrop, {0, waterline, width, sea.height - waterline},
                 rgb(0x4dbbe3, 0x236c9c), rgb(0x1a5f9e, 0x10365e));
    scene.backdrop.push_back({{0, waterline, width, sea.height - waterline},
                              Sprite{"submarine/art/deep.svg", rgb(0x0f4a85, 0x071f3d)}});
    scene.backdrop.push_back({{0, sea.height - 2.4, width, 2.4},
                              Sprite{"submarine/art/bed.svg", rgb(0xe3c98f, 0x8c7d5c)}});
    return scene;
}

void add_surface(Items& items, int ticks, double later) {
    for (int index = 0; index < ship_count; ++index) {
        const Ship ship = ship_at(index, ticks);
        const double x = std::lerp(ship.x, ship_at(index, ticks + 1).x, later) / grains_per_cell;
        const bool left = ship.heading == Direction::left;
        items.push_back(
            {Rect::around({x, waterline - 0.3}, 2.2, 1.1),
             Sprite{left ? "submarine/art/ship-left.svg" : "submarine/art/ship-right.svg"}});
    }
    Path wave{.stroke = foam.faded(0.85), .stroke_width = 0.09};
    for (int quarter = 0; quarter <= 4 * sea.width; ++quarter) {
        wave.points.push_back(
            {quarter / 4.0, waterline + 0.05 * std::sin(0.8 * quarter + (ticks + later) / 18)});
    }
    items.push_back({.look = std::move(wave)});
}

void add_mines(Items& items, const Sight& sight, double later) {
    constexpr std::array art{"submarine/art/mine-light.svg", "submarine/art/mine-medium.svg",
                             "submarine/art/mine-heavy.svg"};
    // The spikes reach beyond the part that does harm.
    constexpr double spikes = 1.3;
    for (const Faller& mine : sight.fallers) {
        const double size = 2 * spikes * mine.radius / grains_per_cell;
        items.push_back({Rect::around(place_of(sight, mine, later), size), Sprite{art[mine.kind]}});
    }
    for (const Trace& trace : sight.traces) {
        const Item grain = disc(point_of(trace.faller.place), 0.2, rgb(0xf0dfb4).faded(0.7));
        add_burst(items, grain, 6, 0.7, fading(sight, trace, later));
    }
}

void add_boat(Items& items, const Sight& sight, double later) {
    const Point centre = craft_place(sight, later);
    const double forward = offset(sight.craft.facing()).x;
    constexpr int bubbles = 4;
    for (int bubble = 0; bubble < bubbles; ++bubble) {
        const double age = std::fmod((sight.ticks + later) / 50 + 1.0 * bubble / bubbles, 1);
        const Point place = centre + Point{-forward * (1 + 0.6 * age), -0.9 * age * age};
        items.push_back(ring(place, 0.12 + 0.03 * bubble, foam, 0.03));
        items.back().opacity = 0.7 * (1 - age);
    }
    const double tilt = sight.over ? 0.7 * later : 0.08 * sight.craft.sway().y;
    items.push_back({.box = Rect::around(centre, 2, 1.4),
                     .look = boat_sprite(sight.craft.facing()),
                     .rotation = forward * tilt});
    if (!sight.over) return;
    const Point blow = point_of(sight.traces.back().faller.place);
    add_impact(items, between(centre, blow, 0.8), 1.1, later / ending_ticks);
    add_explosion(items, blow, 2.8, later / ending_ticks);
}

Scene picture(const Sight& sight, double later) {
    Scene scene = seascape();
    add_mines(scene.items, sight, later);
    add_surface(scene.items, sight.ticks, sight.over ? 0 : later);
    add_boat(scene.items, sight, later);
    scene.seats = {{.piece = {"submarine/art/porthole.svg"}, .role = say("Captain")}};
    scene.facts = {{say("Mines avoided"), verbatim(sight.avoided)}};
    return scene;
}

void add_controls(Scene& scene, const Sight& /*sight*/, const Context& /*context*/) {
    scene.keys = held_keys(Sight::inputs);
    scene.prompt = say("Hold the arrow keys to steer clear of the mines");
}

std::optional<Sound> hear(const Sight& before, const Sight& after) {
    if (after.over) return Sound::blast;
    const bool heavy_one_dropped = std::ranges::any_of(after.fallers, [&](const Faller& mine) {
        return mine.serial >= before.fallers_made && mine.kind == heavy;
    });
    return heavy_one_dropped ? std::optional(Sound::splash) : std::nullopt;
}

}  // namespace

GameView view() {
    return arcade_view<Sight, picture, add_controls, hear>({.moves = "tick*300"});
}

}  // namespace parlour::submarine

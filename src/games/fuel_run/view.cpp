#include "games/common/flight/view.h"

#include <cmath>

#include "games/common/drawing/view_board.h"
#include "games/common/drawing/view_signs.h"
#include "games/fuel_run/rules.h"

namespace parlour::fuel_run {
namespace {

using namespace scene;
using namespace flight;

constexpr Sprite bike{"fuel_run/art/bike.svg"};
constexpr Sprite can{"fuel_run/art/can.svg"};
constexpr double verge = 1.8;
constexpr int low_percent = 25;
constexpr Colour asphalt = rgb(0x555a66, 0x30343e);
constexpr Colour headlight = rgb(0x9a9ca0, 0xffeeb0);
constexpr Colour alarm = rgb(0xff5a4a);
constexpr Colour paint = rgb(0xf5f1e4, 0xd9d6cc);

Scene roadside() {
    const Size with_verges{road.width + 4, road.height};
    Scene scene = field_scene(with_verges, 0.8, rgb(0x4c6b3c, 0x24392b));
    const Rect window = *scene.window;
    scene.backdrop.push_back({window, Box{rgb(0x8fc46a, 0x2f5238)}});
    scene.backdrop.push_back({{verge, 0, window.width - 2 * verge, window.height}, Box{asphalt}});
    // Tyres have worn two tracks in each lane.
    for (int track = 0; track < 8; ++track) {
        const double x = 2 + road.width * (track + 0.5) / 8;
        scene.backdrop.push_back(
            {{x - 0.25, 0, 0.5, window.height}, Box{rgb(0x000000).faded(0.05)}});
    }
    return scene;
}

/// One stretch of a verge, from `top` down. The same `stretch` always looks the same.
void add_plants(Items& items, Point top, int stretch) {
    constexpr std::array crowns{rgb(0x3f9447, 0x27693f), rgb(0x2f7f4f, 0x1f5c44),
                                rgb(0xe0a030, 0x8f6f2c)};
    constexpr std::array petals{rgb(0xffffff, 0xa9bdb0), rgb(0xffb3cf, 0xa8809a)};
    const auto choice = static_cast<std::size_t>(60 * scatter(stretch, 1));
    const Point tree = top + Point{0, 0.7 + 0.8 * scatter(stretch, 0)};
    items.push_back({Rect::around(tree + Point{0, 1.7}, 1.2),
                     Sprite{"fuel_run/art/flowers.svg", petals[choice % petals.size()]}});
    items.push_back(
        {Rect::around(tree, 1.5), Sprite{"fuel_run/art/tree.svg", crowns[choice % crowns.size()]}});
}

/// Markings and plants, which go by at the bike's speed.
void add_scenery(Items& items, Rect window, double travelled) {
    constexpr double period = 4;
    const int passed = static_cast<int>(travelled / period);
    for (int row = -1; row * period < window.height + 1; ++row) {
        const double top = row * period + travelled - passed * period;
        for (int lane = 1; lane < 4; ++lane) {
            const double x = 2 + road.width * lane / 4.0;
            items.push_back({{x - 0.06, top, 0.12, 1.6}, Box{paint.faded(0.5)}});
        }
        for (const int side : {0, 1}) {
            const double kerb = side == 0 ? verge - 0.2 : window.width - verge;
            items.push_back({{kerb, top, 0.2, period / 2 + 0.05}, Box{paint}});
            items.push_back(
                {{kerb, top + period / 2, 0.2, period / 2 + 0.05}, Box{rgb(0xd9483b, 0xb04036)}});
            add_plants(items, {side == 0 ? 0.75 : window.width - 0.75, top},
                       2 * (passed - row + 100) + side);
        }
    }
}

void add_gauge(Items& items, const Sight& sight) {
    const Rect tube{0.4, 9.4, 0.7, 5};
    const double height = (tube.height - 0.2) * sight.fuel / full_tank;
    const bool low = sight.fuel_percent() <= low_percent;
    const Colour colour = low ? alarm : rgb(0xffd23f);
    const Rect housing{0.2, 9.2, 1.1, 6.3};
    items.push_back(
        {housing, Box{rgb(0x171a21), 0.3, low ? alarm : rgb(0x7b8494), low ? 0.12 : 0.05}});
    items.push_back({tube, Box{rgb(0x3a404d), 0.16}});
    items.push_back(
        {{tube.x + 0.1, tube.bottom() - 0.1 - height, tube.width - 0.2, height}, Box{colour, 0.1}});
    for (const double quarter : {0.25, 0.5, 0.75}) {
        items.push_back(
            {{tube.x, tube.y + quarter * tube.height, tube.width, 0.06}, Box{rgb(0x171a21)}});
    }
    items.push_back({Rect::around({0.75, 14.9}, 0.8), can});
}

Scene picture(const Sight& sight, double later) {
    constexpr Point road_corner{2, 0};
    Scene scene = roadside();
    // With the tank empty it coasts to a stop.
    const double rolled = sight.over ? later * (1 - later / (2 * ending_ticks)) : later;
    const double extra = rolled * speed_at(sight.ticks) / grains_per_cell;
    add_scenery(scene.items, *scene.window, 1.0 * sight.distance / grains_per_cell + extra);
    for (const Faller& cell : sight.fallers) {
        const Point place = road_corner + point_of(cell.place) + Point{0, extra};
        scene.items.push_back(pool_of_light(place, 2.3, palette::gold, 0.75));
        scene.items.push_back({Rect::around(place, 1.15), can});
    }
    const Point centre = road_corner + craft_place(sight, later);
    if (sight.over) {
        scene.items.push_back({.box = Rect::around(centre - Point{0, 1.7}, 1.9),
                               .look = Sprite{"fuel_run/art/empty.svg"},
                               .opacity = std::min(1.0, 2 * later / ending_ticks)});
    } else {
        scene.items.push_back({Rect::around(centre - Point{0, 2.2}, 2.4, 3.6),
                               Sprite{"fuel_run/art/beam.svg", headlight}});
    }
    scene.items.push_back({.box = Rect::around(centre + Point{0, 0.15}, 1.9),
                           .look = bike,
                           .rotation = 0.1 * sight.craft.sway().x});
    for (const Trace& trace : sight.traces) {
        add_burst(scene.items, disc(centre, 0.22, palette::gold), 9, 1.5,
                  fading(sight, trace, later));
    }
    add_gauge(scene.items, sight);
    scene.seats = {{.piece = bike, .role = say("Rider")}};
    scene.facts = {{say("Fuel"), say("{0}%", sight.fuel_percent())},
                   {say("Speed"), say("{0} km/h", sight.over ? 0 : sight.kilometres_an_hour())}};
    return scene;
}

void add_controls(Scene& scene, const Sight& /*sight*/, const Context& /*context*/) {
    scene.keys = held_keys(Sight::inputs);
    scene.prompt = say("Hold the left or right arrow key to reach the fuel");
}

std::optional<Sound> hear(const Sight& before, const Sight& after) {
    if (!after.traces.empty() && after.traces.back().tick > before.ticks) return Sound::gain;
    const bool runs_low =
        after.fuel_percent() <= low_percent && before.fuel_percent() > low_percent;
    return runs_low ? std::optional(Sound::alarm) : std::nullopt;
}

}  // namespace

GameView view() {
    return arcade_view<Sight, picture, add_controls, hear>({.moves = "tick*175"});
}

}  // namespace parlour::fuel_run

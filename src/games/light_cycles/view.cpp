#include "games/common/arcade/view_arcade.h"
#include "games/common/arcade/view_stepping.h"
#include "games/common/drawing/view_board.h"
#include "games/common/drawing/view_signs.h"
#include "games/light_cycles/rules.h"

namespace parlour::light_cycles {
namespace {

using namespace scene;

constexpr Colour night = rgb(0x0b0e1c, 0x070913);
constexpr Colour grid_light = rgb(0x4a63c9);
constexpr Colour wall_light = rgb(0xa68bff);
constexpr std::array bikes{"light_cycles/art/cycle.svg", "light_cycles/art/dart.svg"};
constexpr std::array neons{rgb(0x2fe0ff), rgb(0xff9a2e)};

Scene arena(Size size) {
    Scene scene = board_scene(size, {.slab = rgb(0x1b2140, 0x141931), .labelled = false});
    const double side = size.width;
    scene.natural_scale = std::max(13.0, 660 / side);
    scene.window = slab_of(scene, size);
    const Rect floor{0, 0, side, side};
    scene.backdrop.push_back({floor, Box{night}});
    scene.backdrop.push_back(pool_of_light(floor.centre(), side, grid_light, 0.2));
    // Every fourth line from the middle is brighter, to judge distances by.
    for (int index = 1; index < size.width; ++index) {
        const double at = index;
        const Colour colour = grid_light.faded((index - size.width / 2) % 4 == 0 ? 0.5 : 0.2);
        scene.backdrop.push_back(line({at, 0}, {at, side}, colour, 0.04));
        scene.backdrop.push_back(line({0, at}, {side, at}, colour, 0.04));
    }
    for (const auto& [strength, share] : {std::pair(0.1, 0.026), {0.22, 0.014}, {1.0, 0.004}}) {
        const double width = share * side;
        scene.backdrop.push_back({floor.inset(-0.002 * side - width / 2),
                                  Box{{}, width, wall_light.faded(strength), width}});
    }
    return scene;
}

/// The straight stretches of a trail, up to `head`.
std::vector<std::pair<Point, Point>> stretches_of(const Cycle& cycle, Point head) {
    std::vector<std::pair<Point, Point>> stretches{{cell_centre(cycle.came_from), head}};
    for (const auto& [joined, along] :
         {std::pair(&cycle.joined_across, Cell{1, 0}), {&cycle.joined_down, Cell{0, 1}}}) {
        for (const Cell first : joined->cells()) {
            if (joined->contains(first - along)) continue;
            Cell last = first;
            while (joined->contains(last)) last = last + along;
            stretches.emplace_back(cell_centre(first), cell_centre(last));
        }
    }
    return stretches;
}

/// One trail has a bright core and the other a dark one, so that colour is not all that differs.
void add_trail(Items& items, const Cycle& cycle, Seat seat, Point head) {
    const auto stretches = stretches_of(cycle, head);
    const Colour core = seat == 0 ? rgb(0xffffff) : rgb(0x5c2600);
    for (const auto& [colour, width] :
         {std::pair(neons[seat].faded(0.16), 0.95), {neons[seat], 0.5}, {core, 0.16}}) {
        for (const auto& [from, to] : stretches) items.push_back(line(from, to, colour, width));
    }
}

Scene picture(const Position& position, double later) {
    Scene scene = arena(position.size());
    const double share = share_of_step(position.timer(), later);
    Items riders;
    for (const Seat seat : {0, 1}) {
        const Cycle& cycle = position.cycle(seat);
        const Point ahead = to_point(offset(cycle.turns.heading()));
        const Point head =
            between(cell_centre(cycle.came_from), cell_centre(cycle.cell),
                    position.ended() ? std::max(share, later / ending_ticks) : share);
        const Sprite bike{bikes[seat], neons[seat]};
        add_trail(scene.items, cycle, seat, head);
        riders.push_back(
            pool_of_light(head, std::max(3.0, 0.12 * position.size().width), neons[seat], 0.5));
        riders.push_back(
            {.box = Rect::around(head - ahead * 0.3, 2), .look = bike, .rotation = bearing(ahead)});
        if (cycle.crashed) {
            add_impact(riders, head + ahead * 0.5, std::max(1.1, 0.04 * position.size().width),
                       later / ending_ticks);
            add_explosion(riders, head + ahead * 0.5, 4, later / ending_ticks);
        }
        scene.seats.push_back({.piece = bike, .role = seat == 0 ? say("Blue") : say("Orange")});
    }
    scene.items.insert(scene.items.end(), riders.begin(), riders.end());
    return scene;
}

void add_controls(Scene& scene, const Position& /*position*/, const Context& context) {
    scene.keys = context.people > 1 ? steering_keys(0, 1) : steering_keys();
    scene.prompt = context.people > 1
                       ? say("Blue steers with W, A, S and D, and Orange with the arrows")
                       : say("Steer with the arrow keys, and keep off the trails");
}

std::optional<Sound> hear(const Position& /*before*/, const Position& after) {
    const bool crash = after.cycle(0).crashed || after.cycle(1).crashed;
    return crash ? std::optional(Sound::crash) : std::nullopt;
}

}  // namespace

GameView view() {
    return arcade_view<Position, picture, add_controls, hear>(
        {.settings = "size=14",
         .moves = "up 2:down tick*30 right 2:left tick*24 down tick*18 right 2:up tick*12 2:left "
                  "tick*12 up tick*17"});
}

}  // namespace parlour::light_cycles

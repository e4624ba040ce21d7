#include "games/common/view_arcade.h"
#include "games/common/view_board.h"
#include "games/common/view_stepping.h"
#include "games/common/view_walking.h"
#include "games/snake/rules.h"

namespace parlour::snake {
namespace {

using namespace scene;

constexpr FloorStyle meadow{.rim = rgb(0x6b9a4b, 0x1a2f29),
                            .ground = rgb(0xbfe08e, 0x2c4d3f),
                            .chequer = rgb(0xb4d882, 0x28473a)};
constexpr Colour scales = rgb(0x3c74e0, 0x5b94f5);
constexpr Colour rim = rgb(0x1c3f86);
constexpr Colour stripe = rgb(0xa9c8ff, 0xc9ddff);
constexpr double meal_ticks = 24;

/// From the head to the tail, with only the corners in between.
std::vector<Point> spine_of(const Sight& sight, double share) {
    const Body& body = sight.body;
    std::vector<Point> spine{between(cell_centre(body[1]), cell_centre(body[0]), share)};
    for (std::size_t index = 1; index < body.size(); ++index) {
        const bool straight = index + 1 < body.size() &&
                              body[index] - body[index - 1] == body[index + 1] - body[index];
        if (!straight) spine.push_back(cell_centre(body[index]));
    }
    if (sight.vacated) spine.push_back(between(cell_centre(*sight.vacated), spine.back(), share));
    return spine;
}

/// Stroke by stroke, which is far quicker to paint than one long winding line.
void add_body(Items& items, const std::vector<Point>& spine) {
    for (const auto& [colour, width] : {std::pair(rim, 0.8), {scales, 0.68}, {stripe, 0.14}}) {
        for (std::size_t index = 1; index < spine.size(); ++index) {
            items.push_back(line(spine[index - 1], spine[index], colour, width));
        }
    }
}

void add_food(Items& items, const Sight& sight, double later) {
    if (sight.egg) items.push_back({cell_box(*sight.egg).scaled(1.1), Sprite{"snake/art/egg.svg"}});
    if (!sight.last_meal) return;
    const double age = sight.timer.ticks() + later - sight.timer.tick_of(sight.last_meal->step);
    const Item chip{cell_box(sight.last_meal->cell).scaled(0.36), Sprite{"snake/art/shell.svg"}};
    add_burst(items, chip, 7, 1.3, age / meal_ticks);
}

Scene picture(const Sight& sight, double later) {
    Scene scene = walled_scene(CellSet::all(sight.size), meadow);
    const bool crashed = sight.ended() && sight.fate != Fate::filled;
    const std::vector<Point> spine =
        spine_of(sight, sight.ended() ? 1 : share_of_step(sight.timer, later));
    const Point ahead = to_point(offset(sight.turns.heading()));
    const Point head = spine.front() + ahead * (crashed ? 0.15 : 0);
    add_body(scene.items, spine);
    add_food(scene.items, sight, later);
    scene.items.push_back(
        {.box = Rect::around(head, 1.4),
         .look = Sprite{crashed ? "snake/art/head-dazed.svg" : "snake/art/head.svg", scales},
         .rotation = bearing(ahead)});
    if (sight.ended()) {
        add_burst(scene.items,
                  {Rect::around(head + ahead * 0.4, 0.5), Sprite{"common/art/spark.svg"}}, 8, 1.6,
                  later / ending_ticks);
    }
    scene.seats = {{.piece = {"snake/art/head.svg", scales}, .role = say("Snake")}};
    scene.facts = {{say("Length"), verbatim(sight.length())}};
    return scene;
}

void add_controls(Scene& scene, const Sight& /*sight*/, const Context& /*context*/) {
    scene.keys = steering_keys();
    scene.prompt = say("Steer to the egg with the arrow keys");
}

std::optional<Sound> hear(const Sight& before, const Sight& after) {
    if (after.length() > before.length()) return Sound::gain;
    return after.ended() ? std::optional(Sound::crash) : std::nullopt;
}

}  // namespace

GameView view() {
    return arcade_view<Sight, picture, add_controls, hear>(
        {.settings = "size=10", .moves = "tick*10 up tick*20 right tick*19"});
}

}  // namespace parlour::snake

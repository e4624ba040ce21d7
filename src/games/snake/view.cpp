#include "games/common/arcade/view_arcade.h"
#include "games/common/arcade/view_stepping.h"
#include "games/common/drawing/view_board.h"
#include "games/common/drawing/view_signs.h"
#include "games/common/walking/view_walking.h"
#include "games/snake/view_body.h"

namespace parlour::snake {
namespace {

using namespace scene;

constexpr FloorStyle meadow{.rim = rgb(0x5c8f40, 0x1f3a2f),
                            .ground = rgb(0xb2da80, 0x2c4d3f),
                            .chequer = rgb(0xaad476, 0x29483b),
                            .litter = {"common/art/tuft.svg", rgb(0x8dbf5b, 0x3b6450)}};
constexpr double meal_ticks = 24;

void add_food(Scene& scene, const Sight& sight, double later) {
    if (sight.egg) {
        add_beacon(scene, cell_centre(*sight.egg), rgb(0xb4530f, 0xffe9a8));
        scene.items.push_back(pool_of_light(cell_centre(*sight.egg), 1.8, palette::gold, 0.7));
        scene.items.push_back({cell_box(*sight.egg).scaled(1.15), Sprite{"snake/art/egg.svg"}});
    }
    if (!sight.last_meal) return;
    const double age = sight.timer.ticks() + later - sight.timer.tick_of(sight.last_meal->step);
    const Item chip{cell_box(sight.last_meal->cell).scaled(0.36), Sprite{"snake/art/shell.svg"}};
    add_burst(scene.items, chip, 7, 1.3, age / meal_ticks);
}

Scene picture(const Sight& sight, double later) {
    Scene scene = walled_scene(CellSet::all(sight.size), meadow);
    const bool crashed = sight.ended() && sight.fate != Fate::filled;
    const double share = sight.ended() ? 1 : share_of_step(sight.timer, later);
    const Point ahead = to_point(offset(sight.turns.heading()));
    add_food(scene, sight, later);
    const Point head = add_body(scene.items, sight, share) + ahead * (crashed ? 0.15 : 0);
    if (crashed) add_impact(scene.items, head + ahead * 0.55, 1.1, later / ending_ticks);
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
        {.settings = "size=10",
         .seed = 8309433320411053344,
         .moves = "down tick*30 left tick*30 up tick*20 right tick*70 up tick*30 left tick*70 up "
                  "tick*20 right tick*40 up tick*10 left tick*50 down tick*70 right tick*40 up "
                  "tick*29"});
}

}  // namespace parlour::snake

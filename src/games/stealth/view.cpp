#include "games/common/arcade/view_arcade.h"
#include "games/common/drawing/view_board.h"
#include "games/common/walking/view_hero.h"
#include "games/common/walking/view_walking.h"
#include "games/stealth/rules.h"

namespace parlour::stealth {
namespace {

using namespace scene;

constexpr FloorStyle gallery{.rim = rgb(0x4d5b86, 0x1f2646),
                             .ground = rgb(0xb4bfdf, 0x303a5f),
                             .chequer = rgb(0xa9b5d8, 0x2b3456),
                             .wall = rgb(0x77819f, 0x747da0),
                             .litter = {"stealth/art/crack.svg", rgb(0x97a4cb, 0x222a48)}};
constexpr Colour torchlight = rgb(0xfff09a, 0xffdf85);
constexpr Colour light_edge = rgb(0xc98400, 0xfff3c4);

void add_guard(Items& items, const Sight& sight, const Wanderer& guard, double later) {
    const Point centre = glide(guard, sight.ticks, sight.ended() ? 0 : later);
    add_foot_shadow(items, centre);
    const Point ahead = to_point(offset(guard.heading));
    const Item torch{.box = Rect::around(centre + ahead * 0.42 + Point{0, 0.12}, 0.56),
                     .look = Sprite{"stealth/art/torch.svg"},
                     .rotation = bearing(ahead)};
    items.push_back({Rect::around(centre, 1), Sprite{"stealth/art/guard.svg"}});
    items.push_back({Rect::around(centre + ahead * 0.035, 1), Sprite{"stealth/art/eyes.svg"}});
    items.push_back(torch);
    if (sight.fate == Fate::caught && view_of(guard, sight.floor).contains(sight.player.cell())) {
        const double rise = std::min(1.0, 3 * later / ending_ticks);
        items.push_back({.box = Rect::around(centre + Point{0.4, -0.1 - 0.2 * rise}, 0.56),
                         .look = Sprite{"stealth/art/alarm.svg"},
                         .opacity = rise});
    }
}

Scene picture(const Sight& sight, double later) {
    Scene scene = walled_scene(sight.floor, gallery);
    add_zone(scene.items, sight.watched(), sight.floor, torchlight.faded(0.82), light_edge);
    add_exit(scene.items, sight.floor.size());
    add_last_stand(scene.items, sight.player, sight.fate);
    for (const Wanderer& guard : sight.guards) add_guard(scene.items, sight, guard, later);
    add_hero(scene, sight.player, sight.fate, later);
    scene.seats = {{.piece = hero_portrait, .role = say("Intruder")}};
    return scene;
}

void add_controls(Scene& scene, const Sight& sight, const Context& /*context*/) {
    scene.keys = walking_keys(sight.player, sight.floor);
    scene.prompt = say("Reach the door with the arrow keys, and keep out of the light");
}

std::optional<Sound> hear(const Sight& /*before*/, const Sight& after) {
    return after.fate == Fate::caught ? std::optional(Sound::alarm) : std::nullopt;
}

}  // namespace

GameView view() {
    return arcade_view<Sight, picture, add_controls, hear>(
        {.settings = "size=7 guards=2", .seed = 3, .moves = "up tick*35"});
}

}  // namespace parlour::stealth

#include "games/tanks/view_battle.h"

#include "games/common/drawing/view_board.h"
#include "games/tanks/view_scenery.h"

namespace parlour::tanks {
namespace {

using namespace scene;

constexpr PerSeat<Colour> seat_colours{rgb(0xdf4b38, 0xf2705c), rgb(0x2f6fd6, 0x62a2f7),
                                       rgb(0xeea611, 0xffc94a), rgb(0x8c4fd0, 0xbd8df2)};

/// Numbered, since the move list shows nothing else of a seat.
constexpr PerSeat<std::string_view> badges{"tanks/art/badge-1.svg", "tanks/art/badge-2.svg",
                                           "tanks/art/badge-3.svg", "tanks/art/badge-4.svg"};

/// A box that stands on the ground at `foot`.
Rect standing(Point foot, double width, double height) {
    return {foot.x - width / 2, foot.y - height, width, height};
}

void add_tank(Items& items, const Battle& battle, Seat seat, Aim aim) {
    const Point foot = point_of(battle.landscape.stands()[seat]);
    const Colour colour = colour_of(seat);
    const bool wrecked = battle.wrecked.contains(seat);
    if (wrecked) {
        items.push_back({standing(foot + Point{4, -16}, 44, 66),
                         Sprite{"tanks/art/smoke.svg", rgb(0x55565e, 0x9b9fb2)},
                         item_id(sign_kind, seat)});
    } else if (!battle.fighting.contains(seat)) {
        items.push_back({standing(foot + Point{10, -22}, 28, 32), Sprite{"tanks/art/flag.svg"},
                         item_id(sign_kind, seat), Entrance::pop});
    } else {
        items.push_back(
            {.box = Rect::around(pivot_of(battle, seat), 2 * in_metres(barrel_length), 10),
             .look = Sprite{"tanks/art/barrel.svg", colour},
             .id = item_id(barrel_kind, seat),
             .rotation = -1.0 * aim.angle});
    }
    items.push_back({standing(foot + Point{0, 2}, 56, 32),
                     Sprite{wrecked ? "tanks/art/wreck.svg" : "tanks/art/hull.svg", colour},
                     item_id(hull_kind, seat)});

    const Rect tag = Rect::around(foot + Point{0, 24}, 24);
    items.push_back({tag, Box{colours::slab, 12, colour, 2.5}});
    items.push_back({tag, Label{verbatim(seat + 1), colours::on_slab, 14, true}});
}

void add_wind_gauge(Items& items, int wind) {
    constexpr Point middle{field_box.width / 2, 34};
    constexpr double notch = 11;
    constexpr double gap = 44;
    items.push_back({Rect::around(middle, 2 * (gap + strongest_wind * notch) + 20, 34),
                     Box{colours::slab.faded(0.9), 17}});
    items.push_back({Rect::around(middle, 2 * gap - 8, 24),
                     Label{wind == 0 ? say("Calm") : say("Wind {0}", std::abs(wind)),
                           colours::on_slab, 16, true}});
    for (int strength = -strongest_wind; strength <= strongest_wind; ++strength) {
        if (strength == 0) continue;
        const double way = strength < 0 ? -1 : 1;
        const Point tip = middle + Point{way * gap + strength * notch - way * 2, 0};
        const bool blows = strength * wind > 0 && std::abs(strength) <= std::abs(wind);
        const Item chevron{
            .look =
                Path{{tip + Point{-6 * way, -7}, tip, tip + Point{-6 * way, 7}}, palette::gold, 3}};
        items.push_back(blows ? chevron
                              : disc(tip - Point{3 * way, 0}, 3, colours::on_slab.faded(0.35)));
        items.back().id = item_id(wind_kind, 2 * (strength + strongest_wind) + (blows ? 1 : 0));
    }
}

SeatCard card_of(const Battle& battle, Seat seat) {
    SeatCard card{{badges[seat], colour_of(seat)}, say("Tank {0}", seat + 1)};
    if (battle.wrecked.contains(seat)) {
        card.detail = say("destroyed");
    } else if (!battle.fighting.contains(seat)) {
        card.detail = say("out");
    } else if (const auto& last = battle.last_firings[seat]) {
        card.detail = say("{0}°, power {1}", last->shot.aim.angle, last->shot.aim.power);
    }
    return card;
}

}  // namespace

Colour colour_of(Seat seat) {
    return seat_colours[seat];
}

Point pivot_of(const Battle& battle, Seat seat) {
    return point_of(battle.landscape.stands()[seat]) - Point{0, in_metres(pivot_height)};
}

Scene battle_scene(const Battle& battle, Aim aim) {
    Scene scene = scenery(battle.landscape);
    for (const auto& firing : battle.last_firings) {
        if (!firing || !field_box.inset(14).contains(point_of(firing->burst))) continue;
        const Point ground =
            point_of({firing->burst.x, battle.landscape.ground_at(firing->burst.x)});
        scene.items.push_back(
            {Rect::around(ground + Point{0, 5}, 28, 18), Sprite{"tanks/art/scorch.svg"}});
    }
    for (Seat seat = 0; seat < battle.tank_count(); ++seat) {
        add_tank(scene.items, battle, seat, seat == battle.mover ? aim : battle.resting_aim(seat));
        scene.seats.push_back(card_of(battle, seat));
    }
    if (battle.wind) add_wind_gauge(scene.items, *battle.wind);
    return scene;
}

void add_trail(Items& items, std::span<const Spot> trail, Seat seat, double opacity) {
    for (const Spot spot : trail) {
        if (!field_box.inset(3).contains(point_of(spot))) continue;
        items.push_back(disc(point_of(spot), 6, colour_of(seat)));
        items.back().opacity = opacity;
    }
}

void add_turn_mark(Items& items, const Battle& battle) {
    const Point foot = point_of(battle.landscape.stands()[battle.mover]);
    items.push_back(ring(foot + Point{0, 24}, 34, palette::gold, 3.5));
    items.back().id = item_id(tag_kind, battle.mover);
    items.back().entrance = Entrance::pop;
}

}  // namespace parlour::tanks

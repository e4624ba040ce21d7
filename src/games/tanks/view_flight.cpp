#include "games/tanks/view_flight.h"

#include <algorithm>

#include "games/tanks/view_aiming.h"
#include "games/tanks/view_battle.h"
#include "games/tanks/view_scenery.h"

namespace parlour::tanks {
namespace {

using namespace scene;

constexpr std::size_t spots_per_frame = 3;
constexpr Duration frame_time{32};

/// Out of the picture, an arrow at the edge shows where the shell is.
Item shell_at(Spot spot, Seat seat) {
    const Point at = point_of(spot);
    const Rect room = field_box.inset(10);
    if (room.contains(at)) {
        return {Rect::around(at, 18), Sprite{"tanks/art/shell.svg"}, item_id(shell_kind)};
    }
    const Point edge{std::clamp(at.x, room.x, room.right()), std::max(at.y, room.y)};
    const double rotation = at.y < room.y ? -90 : at.x < room.x ? 180 : 0;
    return {.box = Rect::around(edge, 26),
            .look = Sprite{"tanks/art/chevron.svg", colour_of(seat)},
            .id = item_id(shell_kind),
            .rotation = rotation};
}

Scene with_blast(Scene scene, Point at, double size, double opacity) {
    scene.items.push_back({.box = Rect::around(at, size),
                           .look = Sprite{"tanks/art/blast.svg"},
                           .id = item_id(blast_kind),
                           .entrance = Entrance::pop,
                           .opacity = opacity});
    return scene;
}

Message report(const Battle& before, const Battle& after) {
    for (const Seat seat : before.fighting.list()) {
        if (after.wrecked.contains(seat)) return say("Tank {0} is destroyed", seat + 1);
    }
    return say("A miss");
}

}  // namespace

std::vector<Frame> flight_frames(const Battle& before, const Battle& after) {
    const Shot shot = after.last_firings[*after.last_firer]->shot;
    const std::vector<Spot> trail = trail_of(before.landscape, shot);
    Scene ready = battle_scene(before, shot.aim);
    add_turn_mark(ready.items, before);
    add_console(ready, shot.aim);
    ready.prompt = say("Tank {0} fires", shot.seat + 1);
    const auto flown = [&](std::size_t spots) {
        Scene scene = ready;
        add_trail(scene.items, std::span(trail).first(spots), shot.seat, 1);
        return scene;
    };

    std::vector<Frame> frames{{ready, Duration(200)}};
    for (std::size_t at = 0; at < trail.size(); at += spots_per_frame) {
        frames.push_back({flown(at), frame_time});
        frames.back().scene.items.push_back(shell_at(trail[at], shot.seat));
    }

    frames.at(1).sound = Sound::shot;

    const Point burst = point_of(trail.back());
    if (!field_box.contains(burst)) return frames;
    const bool hit = after.fighting != before.fighting;
    const double size = hit ? 110 : 3.2 * in_metres(blast_radius);
    Scene landed = flown(trail.size());
    frames.push_back({landed, frame_time});
    frames.back().scene.items.push_back(shell_at(trail.back(), shot.seat));
    landed.prompt = report(before, after);
    frames.push_back({with_blast(landed, burst, size, 1), Duration(hit ? 220 : 130),
                      hit ? Sound::blast : Sound::crash});
    frames.push_back({with_blast(landed, burst, 1.15 * size, 0.9), Duration(hit ? 260 : 120)});
    return frames;
}

}  // namespace parlour::tanks

#include "games/robot_pigs/view_arena.h"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "games/common/board/steps.h"
#include "games/common/drawing/view_board.h"
#include "games/robot_pigs/view_style.h"

namespace parlour::robot_pigs {
namespace {

using namespace scene;

constexpr Colour frame = rgb(0x4d5b70, 0x2a313d);
constexpr Colour on_frame = rgb(0xf1f4f8, 0xb9c2d0);
constexpr Colour seam = rgb(0xcdbf9f, 0x232933);
constexpr Colour paint = rgb(0xc98f2a, 0xffd98a).faded(0.13);
constexpr std::array plates{rgb(0xf5ecd7, 0x475264), rgb(0xede1c6, 0x404a5b)};

/// From a pig's centre to the tip of its snout.
constexpr double snout_reach = 0.42;

/// How far to turn a picture that points up, so that it points along `way`.
double degrees(Cell way) {
    return std::atan2(way.x, -way.y) * 180 / std::numbers::pi;
}

/// A strip along the pig's facing, between two distances from its centre.
Rect strip(const Pig& pig, double from, double to, double width) {
    const Point way = to_point(offset(pig.facing));
    const Point centre = cell_centre(pig.cell) + way * ((from + to) / 2);
    return way.x == 0 ? Rect::around(centre, width, to - from)
                      : Rect::around(centre, to - from, width);
}

double distance_to_wall(const Pig& pig, Size arena) {
    return std::max(pig.ahead({0, 0}), pig.ahead({arena.width - 1, arena.height - 1})) + 0.5;
}

/// The cells that a punch covers.
Rect punch_area(const Pig& pig, Size arena) {
    const Point first = to_point({std::max(pig.cell.x - 1, 0), std::max(pig.cell.y - 1, 0)});
    const Point end =
        to_point({std::min(pig.cell.x + 2, arena.width), std::min(pig.cell.y + 2, arena.height)});
    return Rect{first.x, first.y, end.x - first.x, end.y - first.y}.inset(0.06);
}

Box punch_look(Seat seat, double strength) {
    const Colour colour = livery(seat).strong.faded(strength);
    return {colour.faded(0.22), 0.3, colour, 0.035};
}

void add_beam(Items& items, const Battle& battle, Seat seat, Swing swing, int serial) {
    const Pig& pig = battle.pigs[seat];
    const Cell other = battle.pigs[opponent(seat)].cell;
    double reach = snout_reach + 0.1;
    if (swing == Swing::struck) {
        reach = pig.hits(Instruction::fire, other) ? pig.ahead(other)
                                                   : distance_to_wall(pig, battle.arena);
    }
    constexpr double from = snout_reach - 0.15;
    items.push_back({strip(pig, from, reach, 0.22), Box{livery(seat).strong.faded(0.85), 0.11},
                     id_of(Part::beam, serial)});
    items.push_back({strip(pig, from, reach - 0.06, 0.08), Box{rgb(0xfffbe8), 0.04},
                     id_of(Part::beam_core, serial)});
}

/// The glove flies at the other pig if it is in reach, and else ahead, or away from a wall there.
Cell glove_way(const Battle& battle, Seat seat) {
    const Pig& pig = battle.pigs[seat];
    const Cell other = battle.pigs[opponent(seat)].cell;
    if (pig.hits(Instruction::punch, other)) return other - pig.cell;
    const Cell ahead = offset(pig.facing);
    return battle.arena.contains(pig.cell + ahead) ? ahead : ahead * -1;
}

void add_punch(Items& items, const Battle& battle, Seat seat, Swing swing, int serial) {
    const Pig& pig = battle.pigs[seat];
    const Cell way = glove_way(battle, seat);
    const bool struck = swing == Swing::struck;
    const Point centre = cell_centre(pig.cell);
    items.push_back({struck ? punch_area(pig, battle.arena) : Rect::around(centre, 0.6),
                     punch_look(seat, 0.8), id_of(Part::shock_wave, serial)});
    items.push_back({.box = Rect::around(centre + to_point(way) * (struck ? 0.56 : 0.1), 0.66),
                     .look = Sprite{"robot_pigs/art/glove.svg"},
                     .id = id_of(Part::glove, serial),
                     .rotation = degrees(way)});
}

void add_planned_attack(Items& items, const Pig& pig, Size arena, Seat seat,
                        Instruction instruction) {
    if (instruction == Instruction::punch) {
        items.push_back({punch_area(pig, arena), punch_look(seat, 0.4)});
    } else if (instruction == Instruction::fire) {
        constexpr double dash = 0.25;
        const double reach = distance_to_wall(pig, arena);
        for (int index = 0; snout_reach + index * dash < reach; index += 2) {
            const double from = snout_reach + index * dash;
            items.push_back({strip(pig, from, std::min(from + dash, reach), 0.07),
                             Box{livery(seat).strong.faded(0.6), 0.035}});
        }
    }
}

}  // namespace

Scene empty_arena(Size arena, const Preferences& preferences) {
    Scene scene = board_scene(arena, {frame, on_frame, preferences.labels});
    scene.backdrop.push_back({grid_box(arena).inset(-0.02), Box{seam, 0.1}});
    for (const Cell cell : arena) {
        scene.backdrop.push_back(
            {cell_box(cell), Sprite{"robot_pigs/art/plate.svg", plates[parity_of(cell)]}});
    }
    const Point middle = to_point({arena.width, arena.height}) * 0.5;
    scene.backdrop.push_back(ring(middle, 0.62 * arena.width, paint, 0.02 * arena.width));
    scene.backdrop.push_back(disc(middle, 0.09 * arena.width, paint));
    return scene;
}

void add_pig(Items& items, Seat seat, const Pig& pig, Point nudge) {
    constexpr std::array<std::string_view, fatal_damage> injuries{"robot_pigs/art/damage-1.svg",
                                                                  "robot_pigs/art/damage-2.svg",
                                                                  "robot_pigs/art/damage-3.svg"};
    const auto add = [&](Sprite sprite, ItemId id) {
        items.push_back({.box = cell_box(pig.cell).moved(nudge),
                         .look = sprite,
                         .id = id,
                         .rotation = degrees(offset(pig.facing))});
    };
    add(livery(seat).pig, id_of(Part::pig, seat));
    for (int hit = 0; hit < pig.damage; ++hit) {
        add({injuries[hit]}, id_of(Part::injury, seat * fatal_damage + hit));
    }
}

void add_tracks(Items& items, const Round& round) {
    for (const Seat seat : both_seats) {
        for (int step = 0; step < round.steps_run(); ++step) {
            const Cell from = round.stages[step].pigs[seat].cell;
            const Cell way = round.stages[step + 1].pigs[seat].cell - from;
            if (way == Cell{}) continue;
            items.push_back({.box = cell_box(from).moved(to_point(way) * 0.5),
                             .look = Sprite{"robot_pigs/art/tracks.svg", livery(seat).strong},
                             .opacity = 0.3,
                             .rotation = degrees(way)});
        }
    }
}

void add_attacks(Items& items, const Round& round, int step, Swing swing) {
    const Battle& battle = round.stages[step + 1];
    for (const Seat seat : both_seats) {
        // Each attack has its own id, so that it fades instead of shrinking into the next.
        const int serial = 2 * step + seat;
        const Instruction instruction = round.programs[seat][step];
        if (instruction == Instruction::fire) add_beam(items, battle, seat, swing, serial);
        if (instruction == Instruction::punch) add_punch(items, battle, seat, swing, serial);
    }
}

void add_burst(Items& items, Seat seat, const Pig& pig) {
    items.push_back({cell_box(pig.cell).scaled(1.4), Sprite{"robot_pigs/art/burst.svg"},
                     id_of(Part::burst, seat), Entrance::pop});
}

Items rehearsal(const Battle& battle, Seat seat, std::span<const Instruction> plan,
                int first_shown) {
    Items items;
    Pig pig = battle.pigs[seat];
    const Colour colour = livery(seat).strong;
    for (int step = 0; step < std::ssize(plan); ++step) {
        const Point from = cell_centre(pig.cell);
        if (const Pig next = pig.after(plan[step]); battle.arena.contains(next.cell)) pig = next;
        if (step < first_shown) continue;
        add_planned_attack(items, pig, battle.arena, seat, plan[step]);
        if (from == cell_centre(pig.cell)) continue;
        items.push_back(line(from, cell_centre(pig.cell), colour.faded(0.55), 0.06));
        items.push_back(disc(from, 0.18, colour));
    }
    items.push_back({.box = cell_box(pig.cell),
                     .look = livery(seat).pig,
                     .id = id_of(Part::ghost),
                     .opacity = 0.55,
                     .rotation = degrees(offset(pig.facing))});
    // The ghost is hard to make out when it has only turned, and so lies under the pig.
    items.push_back({.box = strip(pig, 0.46, 0.66, 0.2),
                     .look = Sprite{"robot_pigs/art/pointer.svg", colour},
                     .id = id_of(Part::pointer),
                     .rotation = degrees(offset(pig.facing))});
    return items;
}

}  // namespace parlour::robot_pigs

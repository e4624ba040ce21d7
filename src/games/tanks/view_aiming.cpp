#include "games/tanks/view_aiming.h"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "games/common/drawing/view_board.h"
#include "games/tanks/view_battle.h"
#include "games/tanks/view_scenery.h"

namespace parlour::tanks {
namespace {

using namespace scene;

constexpr double degree = std::numbers::pi / 180;
/// The sight's handle lies this far from the pivot, and further with each point of power.
constexpr double sight_base = 36;
constexpr double sight_per_power = 2.4;
constexpr int big_step = 5;

constexpr Colour button_face = rgb(0x4a5b58, 0x3e475c);
constexpr Colour quiet_on_slab = rgb(0xc3cdc6, 0xb7c0d2);
constexpr Colour fire_face = rgb(0xc93c28);

constexpr double button_side = 52;
constexpr double button_pitch = 58;
constexpr double dial_width = 4 * button_pitch + 120;
constexpr Rect angle_dial{8, console_box.y, dial_width, console_box.height};
constexpr Rect power_dial = angle_dial.moved({dial_width + 44, 0});
constexpr Rect fire_button{console_box.right() - 198, console_box.centre().y - button_side / 2, 190,
                           button_side};

/// A button that changes the aim by `change`, and its key.
struct Nudge {
    Rect dial;
    int place;  ///< From the left of its dial, 0 to 3.
    Aim change;
    Key key;

    [[nodiscard]] Rect box() const {
        const double x = place < 2 ? dial.x + (place + 0.5) * button_pitch
                                   : dial.right() - (3.5 - place) * button_pitch;
        return Rect::around({x, dial.centre().y}, button_side);
    }
    [[nodiscard]] bool is_big() const { return place == 0 || place == 3; }
};

constexpr std::array<Nudge, 8> nudges{{
    {angle_dial, 0, {big_step, 0}, Key::wasd_left},
    {angle_dial, 1, {1, 0}, Key::left},
    {angle_dial, 2, {-1, 0}, Key::right},
    {angle_dial, 3, {-big_step, 0}, Key::wasd_right},
    {power_dial, 0, {0, -big_step}, Key::wasd_down},
    {power_dial, 1, {0, -1}, Key::down},
    {power_dial, 2, {0, 1}, Key::up},
    {power_dial, 3, {0, big_step}, Key::wasd_up},
}};

Aim in_range(Aim aim) {
    return {std::clamp(aim.angle, 0, greatest_angle), std::clamp(aim.power, 0, full_power)};
}

Message label_of(Aim change) {
    if (change.angle > 0) return say("Barrel {0}° to the left", change.angle);
    if (change.angle < 0) return say("Barrel {0}° to the right", -change.angle);
    return change.power > 0 ? say("Power up by {0}", change.power)
                            : say("Power down by {0}", -change.power);
}

void add_reading(Items& items, Rect dial, const Message& name, const Message& value) {
    items.push_back(
        {Rect::around(dial.centre() - Point{0, 17}, 110, 20), Label{name, quiet_on_slab, 14}});
    items.push_back({Rect::around(dial.centre() + Point{0, 10}, 110, 36),
                     Label{value, colours::on_slab, 28, true}});
}

/// Its chevrons point the way of its arrow key.
void add_button(Items& items, const Nudge& nudge, double opacity) {
    const double turns = nudge.change.power != 0 ? 90 : 0;
    items.push_back({.box = nudge.box(), .look = Box{button_face, 12}, .opacity = opacity});
    items.push_back(
        {.box = nudge.box().inset(10),
         .look = Sprite{nudge.is_big() ? "tanks/art/chevrons.svg" : "tanks/art/chevron.svg",
                        colours::on_slab},
         .opacity = opacity,
         .rotation = (nudge.place < 2 ? 180 : 0) - turns});
}

void add_dials(Items& items, Aim aim, double button_opacity) {
    add_reading(items, angle_dial, say("Angle"), say("{0}°", aim.angle));
    add_reading(items, power_dial, say("Power"), verbatim(aim.power));
    for (const Nudge& nudge : nudges) add_button(items, nudge, button_opacity);
    items.push_back({.box = fire_button, .look = Box{fire_face, 12}, .opacity = button_opacity});
    items.push_back({.box = fire_button,
                     .look = Label{say("Fire"), rgb(0xffffff), 24, true},
                     .opacity = button_opacity});
}

Point handle_of(Point pivot, Aim aim) {
    return pivot + Point{std::cos(aim.angle * degree), -std::sin(aim.angle * degree)} *
                       (sight_base + sight_per_power * aim.power);
}

/// A straight line that shows the angle and the power. It does not give the shell's path away.
void add_sight(Items& items, const Battle& battle, Aim aim) {
    const Point pivot = pivot_of(battle, battle.mover);
    const Rect room = field_box.inset(8);
    const auto add_handle = [&](Point at, const Box& look, double side) {
        if (room.contains(at)) items.push_back({Rect::around(at, side), look});
    };
    int shown = aim.power;
    while (shown > 0 && !room.contains(handle_of(pivot, {aim.angle, shown}))) --shown;
    const Point tip = handle_of(pivot, {aim.angle, shown});
    items.push_back(line(handle_of(pivot, {aim.angle, 0}), tip, colours::on_sky.faded(0.6), 2));
    if (const auto& last = battle.last_firings[battle.mover]) {
        add_handle(handle_of(pivot, last->shot.aim), {{}, 6, colours::on_sky.faded(0.6), 1.5}, 12);
    }
    add_handle(tip, {colour_of(battle.mover), 10, rgb(0xffffff), 3}, 20);
}

Items glow_on(Rect button) {
    return {{button, Box{rgb(0xffffff).faded(0.16), 12}}};
}

}  // namespace

Aim drafted_aim(const Battle& battle, std::string_view draft) {
    return parse_aim(draft).value_or(battle.resting_aim(battle.mover));
}

Aim aim_towards(const Battle& battle, Point place) {
    const Point way = place - pivot_of(battle, battle.mover);
    const double angle = std::atan2(std::max(0.0, -way.y), way.x) / degree;
    const double power = (std::hypot(way.x, way.y) - sight_base) / sight_per_power;
    return in_range({static_cast<int>(std::lround(angle)), static_cast<int>(std::lround(power))});
}

void add_console(Scene& scene, Aim aim) {
    add_dials(scene.items, aim, 0.35);
}

void add_controls(Scene& scene, const Battle& battle, Aim aim) {
    add_sight(scene.items, battle, aim);
    add_dials(scene.items, aim, 1);
    for (const Nudge& nudge : nudges) {
        const Intent nudged = draft(
            aim_text(in_range({aim.angle + nudge.change.angle, aim.power + nudge.change.power})));
        scene.targets.push_back({.box = nudge.box(),
                                 .label = label_of(nudge.change),
                                 .primary = nudged,
                                 .preview = glow_on(nudge.box())});
        scene.keys.push_back({.key = nudge.key, .intent = nudged, .auto_repeats = true});
    }
    const Intent fire = play(aim_text(aim));
    scene.targets.push_back({.box = fire_button,
                             .label = say("Fire at {0}° with power {1}", aim.angle, aim.power),
                             .primary = fire,
                             .preview = glow_on(fire_button)});
    for (const Key key : {Key::space, Key::enter})
        scene.keys.push_back({.key = key, .intent = fire});
    scene.drag_area = field_box;
}

}  // namespace parlour::tanks

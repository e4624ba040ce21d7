#include "games/robot_pigs/view_console.h"

#include "games/common/drawing/view_board.h"
#include "games/robot_pigs/view_style.h"

namespace parlour::robot_pigs {
namespace {

using namespace scene;

// In hundredths of the panel's height.
constexpr double panel_width = 42;
constexpr double padding = 2;
constexpr double gap = 1.2;
constexpr double column_width = (panel_width - 2 * padding - gap) / 2;
constexpr double corner = 1.3;
constexpr double word_size = 2.4;
constexpr double slots_top = 13;
constexpr double slot_pitch = 6.5;
constexpr double buttons_top = 48.4;
constexpr double button_pitch = 10.3;
constexpr double run_top = buttons_top + 4 * button_pitch + 0.6;

constexpr double column_left(int column) {
    return padding + column * (column_width + gap);
}

}  // namespace

Console::Console(Scene& scene, Size arena) : items_(scene.items) {
    const Rect slab = slab_of(scene, arena);
    unit_ = slab.height / 100;
    origin_ = {slab.right() + padding * unit_, slab.y};
    scene.bounds.width += (padding + panel_width) * unit_;

    add_slab(scene.backdrop, place(0, 0, panel_width, 100), palette::card, arena.width);
    scene.backdrop.push_back(
        {place(padding, buttons_top - 2, panel_width - 2 * padding, 0.2), Box{palette::outline}});
    for (const Seat seat : both_seats) {
        scene.backdrop.push_back({place(column_left(seat), 1.8, 6.8, 6.8), livery(seat).pig});
        for (int step = 0; step < program_length; ++step) {
            const Rect box = slot_box(seat, step);
            scene.backdrop.push_back({box, Box{{}, corner * unit_, palette::outline, 0.2 * unit_}});
            scene.backdrop.push_back(
                {box, Label{verbatim(step + 1), palette::quiet_ink, word_size * unit_}});
        }
    }
}

Rect Console::place(double x, double y, double width, double height) const {
    return Rect{x * unit_, y * unit_, width * unit_, height * unit_}.moved(origin_);
}

Rect Console::part(Rect box, double x, double y, double width, double height) const {
    return {box.x + x * unit_, box.y + y * unit_, width * unit_, height * unit_};
}

Rect Console::slot_box(Seat seat, int step) const {
    return place(column_left(seat), slots_top + step * slot_pitch, column_width, slot_pitch - 0.9);
}

Rect Console::button_box(Instruction instruction) const {
    const Cell key = Size{2, 4}.cell(static_cast<int>(instruction));
    return place(column_left(key.x), buttons_top + key.y * button_pitch, column_width,
                 button_pitch - gap);
}

Rect Console::run_box() const {
    return place(padding, run_top, panel_width - 2 * padding, 100 - padding - run_top);
}

void Console::add_health(Seat seat, int damage) {
    for (int heart = 0; heart < fatal_damage; ++heart) {
        const Rect box = place(column_left(seat) + 7 + 3.7 * heart, 3.4, 3.6, 3.6);
        const std::string_view art = "robot_pigs/art/heart.svg";
        items_.push_back({box, Sprite{art, palette::outline}});
        if (heart >= fatal_damage - damage) continue;
        items_.push_back({box, Sprite{art, livery(seat).strong},
                          id_of(Part::heart, seat * fatal_damage + heart), Entrance::pop});
    }
}

void Console::add_caption(Seat seat, Message caption) {
    items_.push_back({place(column_left(seat), 8.8, column_width, 3.6),
                      Label{std::move(caption), palette::quiet_ink, 2.2 * unit_}});
}

void Console::add_program(Seat seat, std::span<const Instruction> instructions) {
    const Livery colours = livery(seat);
    for (int step = 0; step < std::ssize(instructions); ++step) {
        const Rect box = slot_box(seat, step);
        const Sign sign = sign_of(instructions[step]);
        items_.push_back({box, Box{colours.wash, corner * unit_}});
        items_.push_back({part(box, 0.9, 0.8, 4, 4), Sprite{sign.icon, colours.strong}});
        items_.push_back({part(box, 5.6, 0.8, column_width - 6, 4),
                          Label{sign.word, palette::ink, word_size * unit_, false, Align::left}});
    }
}

void Console::add_sealed_program(Seat seat) {
    for (int step = 0; step < program_length; ++step) {
        const Rect box = slot_box(seat, step);
        items_.push_back({box, Box{livery(seat).wash, corner * unit_}});
        items_.push_back({Rect::around(box.centre(), 3.6 * unit_),
                          Sprite{"robot_pigs/art/lock.svg", livery(seat).strong}});
    }
}

void Console::light_step(int step) {
    Rect row = slot_box(0, step);
    row.width = slot_box(1, step).right() - row.x;
    items_.push_back(
        {row.inset(-0.6 * unit_),
         Box{palette::gold.faded(0.12), (corner + 0.6) * unit_, palette::gold, 0.55 * unit_},
         id_of(Part::step_light)});
}

void Console::add_key_hint(Rect button, std::string_view key, Colour colour) {
    items_.push_back({part(button, 0.6, 0.6, 2.8, 3), Label{verbatim(key), colour, 2 * unit_}});
}

void Console::add_buttons(bool live) {
    const Colour ink = live ? palette::ink : palette::quiet_ink;
    for (int index = 0; index < instruction_count; ++index) {
        const auto instruction = static_cast<Instruction>(index);
        const Rect box = button_box(instruction);
        const Sign sign = sign_of(instruction);
        const Colour tint = is_attack(instruction) ? palette::danger : palette::accent;
        items_.push_back({box, Box{palette::raised.faded(live ? 1 : 0.35), corner * unit_,
                                   palette::outline.faded(live ? 1 : 0), 0.2 * unit_}});
        items_.push_back({.box = part(box, column_width / 2 - 2.4, 0.7, 4.8, 4.8),
                          .look = Sprite{sign.icon, live ? tint : palette::quiet_ink},
                          .opacity = live ? 1 : 0.4});
        items_.push_back({part(box, 0.5, 5.3, column_width - 1, 3.4),
                          Label{sign.word, ink, word_size * unit_, live}});
        add_key_hint(box, std::string(1, key_of(instruction)), palette::quiet_ink);
    }
}

void Console::add_run_button(bool live) {
    const Rect box = run_box();
    const Colour ink = live ? palette::on_accent : palette::quiet_ink;
    items_.push_back(
        {box, Box{live ? palette::accent : palette::raised.faded(0.35), corner * unit_}});
    items_.push_back({box, Label{say("Run"), ink, 3.2 * unit_, true}});
    add_key_hint(box, "R", ink);
}

Item Console::highlight(Rect box) const {
    return {box, Box{palette::accent.faded(0.08), corner * unit_, palette::accent, 0.3 * unit_}};
}

}  // namespace parlour::robot_pigs

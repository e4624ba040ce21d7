#pragma once

#include <span>

#include "games/robot_pigs/battle.h"
#include "scene/scene.h"

namespace parlour::robot_pigs {

/// The panel beside the arena: a column for each pig's health and program, over the buttons.
/// It is laid out in hundredths of its height, so it takes the same share of every board.
class Console {
public:
    /// Widens a scene that holds only the arena, and lays the panel in its backdrop.
    Console(scene::Scene& scene, Size arena);

    [[nodiscard]] scene::Rect slot_box(Seat seat, int step) const;
    [[nodiscard]] scene::Rect button_box(Instruction instruction) const;
    [[nodiscard]] scene::Rect run_box() const;

    void add_health(Seat seat, int damage);
    /// Says whose or which program the seat's column holds.
    void add_caption(Seat seat, Message caption);
    /// Slots beyond the end of `instructions` are empty.
    void add_program(Seat seat, std::span<const Instruction> instructions);
    void add_sealed_program(Seat seat);
    /// Frames one step of both programs.
    void light_step(int step);
    /// They are drawn asleep unless they are `live`.
    void add_buttons(bool live);
    void add_run_button(bool live);
    /// The outline of whatever the pointer is on.
    [[nodiscard]] scene::Item highlight(scene::Rect box) const;

private:
    [[nodiscard]] scene::Rect place(double x, double y, double width, double height) const;
    [[nodiscard]] scene::Rect part(scene::Rect box, double x, double y, double width,
                                   double height) const;
    void add_key_hint(scene::Rect button, std::string_view key, scene::Colour colour);

    scene::Items& items_;
    scene::Point origin_;
    double unit_;
};

/// The digit that adds the instruction, which also stands for it in a draft.
[[nodiscard]] constexpr char key_of(Instruction instruction) {
    return static_cast<char>('1' + static_cast<int>(instruction));
}

}  // namespace parlour::robot_pigs

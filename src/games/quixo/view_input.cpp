#include "games/quixo/view_input.h"

#include <algorithm>

#include "core/text.h"
#include "games/common/drawing/view_board.h"
#include "games/quixo/view_tray.h"

namespace parlour::quixo {

using scene::Intent;
using scene::Key;
using scene::Target;

Message dot_choice_name(bool dot_to_partner) {
    return dot_to_partner ? say("Dot to partner") : say("Dot to me");
}

Draft Draft::read(std::string_view text) {
    const auto parts = split(text, ',');
    if (parts.size() != 3) return {};
    return {parse_cell(parts[0]), parse_cell(parts[1]), parts[2] == "p"};
}

Intent Draft::intent() const {
    const auto name = [](std::optional<Cell> cell) { return cell ? cell_name(*cell) : ""; };
    return scene::draft(join({name(taken), name(end), dot_to_partner ? "p" : ""}, ","));
}

Input::Input(const Observation& seen, std::string_view draft)
    : position_(seen.as<Position>()), active_(seen.viewer_to_move()) {
    if (!active_) return;
    const Draft wanted = Draft::read(draft);
    draft_.dot_to_partner = wanted.dot_to_partner && board().has_partners();
    if (wanted.taken && !position_.check_taking(board().mover(), *wanted.taken)) {
        draft_.taken = wanted.taken;
    }
    for (const Push& push : ways()) {
        if (push.to == wanted.end) draft_.end = push.to;
    }
}

std::vector<Push> Input::ways() const {
    std::vector<Push> pushes = board().tray().pushes();
    std::erase_if(pushes, [this](const Push& push) { return push.from != draft_.taken; });
    return pushes;
}

scene::Sprite Input::new_face() const {
    const Seat mover = board().mover();
    return cube_face(board(), draft_.dot_to_partner ? partner_of(mover) : mover);
}

Intent Input::offer(Cell end) const {
    return scene::play(Position::notation(Move{*draft_.taken, end, draft_.dot_to_partner}));
}

Intent Input::point_dot(bool to_partner) const {
    if (!active_) return scene::refuse(say("it is not your turn"));
    return Draft{draft_.taken, draft_.end, to_partner}.intent();
}

Intent Input::carry(Direction direction) const {
    for (const Push& push : ways()) {
        if (push.step + offset(direction) == Cell{}) {
            return Draft{draft_.taken, push.to, draft_.dot_to_partner}.intent();
        }
    }
    return scene::refuse(say("a cube cannot go back where it came from"));
}

Target Input::cube_target(Cell cell, const std::vector<scene::SeatCard>& seats) const {
    const std::string name = cell_name(cell);
    Target target{scene::cell_box(cell), say("{0}, blank", name)};
    if (const auto owner = board().owner(cell)) {
        target.label = say("{0}, {1}", name, seats[*owner].role);
        if (board().has_partners())
            target.label = say("{0}, {1}", target.label, seats[*owner].detail);
    }
    if (!active_) {
        target.primary = scene::refuse(say("it is not your turn"));
    } else if (auto refusal = position_.check_taking(board().mover(), cell)) {
        target.primary = scene::refuse(std::move(*refusal));
    } else if (cell == draft_.taken) {
        target.label = say("{0}, taken", name);
        target.primary = Draft{.dot_to_partner = draft_.dot_to_partner}.intent();
    } else {
        target.primary = Draft{.taken = cell, .dot_to_partner = draft_.dot_to_partner}.intent();
        target.draggable = true;
        target.preview = {{.box = target.box, .look = new_face(), .opacity = 0.4},
                          {target.box, scene::Box{{}, 0.16, brass, 0.05}}};
    }
    return target;
}

Target Input::push_target(const Push& push) const {
    Target target{entrance_box(push), say("Push it in at {0}", cell_name(push.to)), offer(push.to)};
    target.preview = {{target.box, new_face()}};
    // An arrow on the leading edge of each cube that would move.
    for (Cell cell = push.to; cell != push.from + push.step; cell = cell + push.step) {
        const scene::Point seam = scene::cell_centre(cell) - scene::to_point(push.step) * 0.5;
        target.preview.push_back(scene::disc(seam, 0.34, brass));
        target.preview.push_back(arrow(scene::Rect::around(seam, 0.28), push, on_brass));
    }
    return target;
}

std::vector<Target> Input::targets(const std::vector<scene::SeatCard>& seats) const {
    std::vector<Target> all;
    for (const Cell cell : board().tray().size()) all.push_back(cube_target(cell, seats));
    for (const Push& push : ways()) all.push_back(push_target(push));
    if (!board().has_partners()) return all;
    for (const bool to_partner : {false, true}) {
        all.push_back({dot_button_box(board(), to_partner), dot_choice_name(to_partner),
                       point_dot(to_partner)});
    }
    return all;
}

std::vector<scene::KeyBinding> Input::keys() const {
    std::vector<scene::KeyBinding> all;
    if (active_ && board().has_partners()) {
        all.push_back({.character = 'd', .intent = point_dot(!draft_.dot_to_partner)});
    }
    if (!draft_.taken) return all;
    constexpr std::array arrow_keys{Key::up, Key::right, Key::down, Key::left};
    for (const Direction direction : directions) {
        all.push_back({.key = arrow_keys[static_cast<int>(direction)], .intent = carry(direction)});
    }
    all.push_back(
        {.key = Key::escape, .intent = Draft{.dot_to_partner = draft_.dot_to_partner}.intent()});
    if (!draft_.end) return all;
    for (const Key key : {Key::enter, Key::space}) {
        all.push_back({.key = key, .intent = offer(*draft_.end)});
    }
    return all;
}

Message Input::prompt() const {
    if (!active_) return {};
    if (draft_.end) return say("Press Enter to push it in at {0}", cell_name(*draft_.end));
    if (draft_.taken) return say("Click an arrow, or carry the cube there with the arrow keys");
    return board().has_partners() ? say("Take a rim cube that is blank, or has its dot to you")
                                  : say("Take a rim cube that is blank or yours");
}

}  // namespace parlour::quixo

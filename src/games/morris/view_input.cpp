#include "games/morris/view_input.h"

#include "games/common/drawing/view_board.h"
#include "games/common/drawing/view_pieces.h"
#include "games/morris/rules.h"
#include "games/morris/view_layout.h"

namespace parlour::morris {
namespace {

scene::Intent offer(Move move) {
    return scene::play(Position::notation(move));
}

}  // namespace

Input::Input(const Observation& seen, std::string_view draft)
    : board_(seen.as<Position>().board()) {
    if (!seen.viewer_to_move()) return;
    task_ = board_.in_hand(board_.mover()) > 0 ? Task::place : Task::move;
    if (board_.removal_due()) task_ = Task::remove;
    if (const auto point = find_point(draft); point && can_pick_up(*point)) selected_ = point;
}

Points Input::destinations() const {
    return selected_ ? board_.destinations(*selected_) : Points{};
}

Points Input::victims() const {
    return task_ == Task::remove ? board_.removable() : Points{};
}

Message Input::prompt() const {
    if (task_ == Task::wait) return {};
    if (task_ == Task::place) return say("Place a man, and line up three");
    if (task_ == Task::remove) return say("A mill! Remove one of the marked men");
    if (selected_) return say("Move it to a marked point");
    return board_.flies(board_.mover()) ? say("Choose a man to fly to any empty point")
                                        : say("Choose a man to slide along a line");
}

bool Input::can_pick_up(Point point) const {
    return task_ == Task::move && board_.men(board_.mover()).contains(point) &&
           !board_.destinations(point).empty();
}

/// Whatever amounts to a move is offered even if illegal, since the table then says why.
scene::Intent Input::press(Point point) const {
    if (task_ == Task::remove) return offer(Move::remove(point));
    if (task_ != Task::move) return offer(Move::place(point));

    const std::string name = point_name(point);
    if (can_pick_up(point)) return scene::draft(name);
    if (board_.men(board_.mover()).contains(point)) {
        return scene::refuse(say("the man on {0} has no empty point next to it", name));
    }
    if (selected_) return offer(Move::shift(*selected_, point));
    if (board_.vacant().contains(point)) return scene::refuse(say("first choose the man to move"));
    return scene::refuse(say("the man on {0} belongs to the other side", name));
}

scene::Target Input::target(Point point, const std::vector<scene::SeatCard>& seats) const {
    const std::string name = point_name(point);
    scene::Target target{.box = scene::cell_box(point_cells[point]),
                         .label = say("{0}, empty", name),
                         .primary = press(point),
                         .draggable = can_pick_up(point)};
    for (const Seat seat : {0, 1}) {
        if (board_.men(seat).contains(point))
            target.label = say("{0}, {1}", name, seats[seat].role);
    }
    if (point == selected_) target.label = say("{0}, selected", target.label);

    const Points arrivals = task_ == Task::place ? board_.vacant() : destinations();
    if (arrivals.contains(point)) {
        target.preview = {ghost(man_box(point), seats[board_.mover()].piece)};
    } else if (victims().contains(point)) {
        target.preview = {{man_box(point).scaled(0.5), scene::Sprite{"morris/art/strike.svg"}}};
    } else if (target.draggable && point != selected_) {
        target.preview = {ring(centre_of(point), 0.94, choice_colour.faded(0.6), 0.06)};
    }
    return target;
}

}  // namespace parlour::morris

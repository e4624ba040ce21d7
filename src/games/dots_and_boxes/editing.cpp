#include "games/dots_and_boxes/editing.h"

#include <algorithm>

#include "games/common/board/edit_kits.h"
#include "games/common/board/edits.h"
#include "games/dots_and_boxes/rules.h"

namespace parlour::dots_and_boxes {
namespace {

constexpr std::string_view box_prefix = "box-";

using Owners = Grid<std::optional<Seat>>;

bool is_line(Cell spot) {
    return kind_of(spot) == Spot::across || kind_of(spot) == Spot::down;
}

/// A box gets its four sides too, and loses them with the eraser.
void set_box(Owners& owners, Cell box, std::optional<Seat> owner) {
    if (!owner && !owners[box]) return;
    owners[box] = owner;
    for (const Cell way : adjacent_offsets) {
        if (!owner || !owners[box + way]) owners[box + way] = owner;
    }
}

/// A box that has just been closed goes to `closer`, and one that has been opened to nobody.
void settle_boxes_near(Owners& owners, Cell spot, std::optional<Seat> closer) {
    const int reach = is_line(spot) ? 1 : 2;
    for (const Cell step : adjacent_offsets) {
        const Cell box = spot + step * reach;
        if (!owners.contains(box) || kind_of(box) != Spot::box) continue;
        const bool closed = std::ranges::all_of(
            adjacent_offsets, [&](Cell way) { return owners[box + way].has_value(); });
        if (!closed || !owners[box]) owners[box] = closed ? closer : std::nullopt;
    }
}

Cell read_spot(const Position& blank, std::string_view name) {
    if (name.starts_with(box_prefix)) {
        const Size boxes{blank.dots().width - 1, blank.dots().height - 1};
        return read_cell_on(boxes, name.substr(box_prefix.size())) * 2 + Cell{1, 1};
    }
    const Line line = Position::parse(name);
    if (const Refusal refusal = blank.check(0, line)) throw Error(*refusal);
    return line.spot();
}

}  // namespace

std::string box_name(Cell spot) {
    return std::string(box_prefix) + cell_name({spot.x / 2, spot.y / 2});
}

void Position::edit(std::string_view text) {
    const EditWords changes = read_edit(text, {.example = "x:a1-b1"});
    Position edited(dots_.width);
    Owners owners(spots());
    for (const Cell spot : spots()) owners[spot] = owner(spot);
    for (const auto& [name, piece] : changes.pieces) {
        const Cell spot = read_spot(edited, name);
        const auto seat = piece == EditKit::nothing
                              ? std::nullopt
                              : std::optional(seat_of(static_cast<Mark>(piece)));
        if (is_line(spot)) {
            owners[spot] = seat;
        } else {
            set_box(owners, spot, seat);
        }
        settle_boxes_near(owners, spot, seat);
    }

    for (const Cell spot : spots()) {
        if (is_line(spot) && owners[spot]) edited.play(*owners[spot], Line::at(spot));
    }
    edited.boxes_ = {};
    for (const Cell spot : spots()) {
        if (kind_of(spot) != Spot::box || !owners[spot]) continue;
        edited.sheet_[spot] = static_cast<std::uint8_t>(*owners[spot]);
        ++edited.boxes_[*owners[spot]];
    }
    edited.mover_ = changes.mover.value_or(mover_);
    edited.last_spot_.reset();
    *this = std::move(edited);
}

EditKit edit_kit(const Observation& seen) {
    const auto& position = seen.as<Position>();
    EditKit kit{.brushes = seat_brushes(), .sample = box_name({1, 1})};
    // The lines come first, since the one that closes a box takes it.
    for (const bool lines : {true, false}) {
        for (const Cell spot : position.spots()) {
            if (kind_of(spot) == Spot::dot || is_line(spot) != lines) continue;
            const auto owner = position.owner(spot);
            kit.places.push_back({lines ? Position::notation(Line::at(spot)) : box_name(spot),
                                  owner ? static_cast<char>(mark_of(*owner)) : EditKit::nothing});
        }
    }
    return kit;
}

}  // namespace parlour::dots_and_boxes

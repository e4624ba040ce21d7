#include "games/common/flight/field.h"

namespace parlour::flight {
namespace {

/// A view shows a little more than the bottom row.
constexpr int rows_kept_below = 2;

/// Rounding towards zero counts what is still sliding in as part of the top row.
Cell cell_at(Place place) {
    return {place.x / grains_per_cell, place.y / grains_per_cell};
}

Message motion_of(const Craft& craft) {
    switch (craft.order()) {
        case Input::up: return say("heading up");
        case Input::right: return say("heading right");
        case Input::down: return say("heading down");
        case Input::left: return say("heading left");
        default: return say("not steering");
    }
}

}  // namespace

void Field::advance() {
    ++ticks;
    craft.tick();
    for (Faller& faller : fallers) faller.place.y += faller.speed;
    const int end = (size.height + rows_kept_below) * grains_per_cell;
    std::erase_if(fallers, [end](const Faller& faller) { return faller.place.y > end; });
    std::erase_if(traces,
                  [this](const Trace& trace) { return ticks - trace.tick > Trace::lasting_ticks; });
}

void Field::add(Faller faller) {
    faller.serial = fallers_made++;
    fallers.push_back(faller);
}

int Field::take_touching() {
    return take([this](const Faller& faller) {
        const int reach = craft.build().radius + faller.radius;
        return craft.build().squared_distance(faller.place - craft.place()) < reach * reach;
    });
}

TextBoard Field::draw_as_text(std::string_view signs) const {
    TextBoard board{.rows = text_rows(size, [](Cell) { return '.'; }), .notes = {motion_of(craft)}};
    const auto mark = [&](Place place, char sign) {
        if (const Cell cell = cell_at(place); size.contains(cell))
            board.rows[cell.y][cell.x] = sign;
    };
    for (const Faller& faller : fallers) mark(faller.place, signs[faller.kind]);
    mark(craft.place(), '@');
    return board;
}

}  // namespace parlour::flight

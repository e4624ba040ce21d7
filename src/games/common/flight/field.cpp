#include "games/common/flight/field.h"

namespace parlour::flight {
namespace {

/// A view shows a little more than the bottom row.
constexpr int rows_kept_below = 2;
/// Far more than any game has in view.
constexpr int most_fallers = 1000;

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

void faller_fields(const Form& form, Faller& faller, const Field& field, Form::Names kinds) {
    const Place far_corner = Cell{field.size.width, field.size.height + rows_kept_below};
    form["place"].point(faller.place, {0, -grains_per_cell}, far_corner * grains_per_cell);
    form["speed"].number(faller.speed, 1, grains_per_cell);
    form["radius"].number(faller.radius, 1, grains_per_cell);
    form["kind"].choice(faller.kind, kinds);
    form["serial"].number(faller.serial, 0, field.fallers_made - 1);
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

void Field::fields(const Form& form, Form::Names kinds) {
    form["width"].fixed(size.width);
    form["height"].fixed(size.height);
    form["ticks"].number(ticks, 0, Form::plenty);
    form["over"].flag(over);
    craft.fields(form["craft"]);
    form["fallers_made"].number(fallers_made, 0, Form::plenty);
    form["fallers"].list(fallers, 0, most_fallers, [&](const Form& item, Faller& faller) {
        faller_fields(item, faller, *this, kinds);
    });
    form["traces"].list(traces, 0, most_fallers, [&](const Form& item, Trace& trace) {
        faller_fields(item, trace.faller, *this, kinds);
        item["tick"].number(trace.tick, ticks - Trace::lasting_ticks, ticks);
    });
}

}  // namespace parlour::flight

#include "games/tanks/battle.h"

#include "core/grid.h"

namespace parlour::tanks {
namespace {

constexpr Size text_size{36, 18};
constexpr Length text_cell = field_width / text_size.width;
constexpr std::string_view tank_signs = "xo34";

/// It is off the board for a spot that is.
Cell text_cell_of(Spot spot) {
    return {spot.x < 0 ? -1 : static_cast<int>(spot.x / text_cell),
            text_size.height - 1 - static_cast<int>(spot.y / text_cell)};
}

Message tank_note(const Battle& battle, Seat seat) {
    const Spot stand = battle.landscape.stands()[seat];
    Message note = say("Seat {0} ({1}) at {2} m, height {3} m", seat + 1,
                       tank_signs.substr(seat, 1), whole_metres(stand.x), whole_metres(stand.y));
    if (battle.wrecked.contains(seat)) return say("{0}: destroyed", note);
    if (!battle.fighting.contains(seat)) return say("{0}: out", note);
    const auto& last = battle.last_firings[seat];
    if (!last) return note;
    return say("{0}: {1} burst at {2} m", note, aim_text(last->shot.aim),
               whole_metres(last->burst.x));
}

void wind_fields(const Form& form, int& wind) {
    form.number(wind, -strongest_wind, strongest_wind);
}

void tank_fields(const Form& form, Battle& battle, Seat seat) {
    enum class Status { fighting, wrecked, withdrawn };
    constexpr std::array<std::string_view, 3> status_names{"fighting", "wrecked", "withdrawn"};
    Status status = battle.wrecked.contains(seat) ? Status::wrecked : Status::withdrawn;
    if (battle.fighting.contains(seat)) status = Status::fighting;
    form["status"].choice(status, status_names);
    battle.fighting.erase(seat);
    battle.wrecked.erase(seat);
    if (status == Status::fighting) battle.fighting.insert(seat);
    if (status == Status::wrecked) battle.wrecked.insert(seat);

    if (form.writing()) Spot(battle.landscape.stands()[seat]).fields(form["stand"]);
    form["last_shot"].optional(battle.last_firings[seat], [seat](const Form& last, Firing& firing) {
        firing.shot.seat = seat;
        last["angle"].number(firing.shot.aim.angle, 0, greatest_angle);
        last["power"].number(firing.shot.aim.power, 0, full_power);
        wind_fields(last["wind"], firing.shot.wind);
        firing.burst.fields(last["burst"]);
    });
}

}  // namespace

std::vector<Seat> Battle::rivals() const {
    std::vector<Seat> seats = fighting.list();
    std::erase(seats, mover);
    return seats;
}

Aim Battle::resting_aim(Seat seat) const {
    if (last_firings[seat]) return last_firings[seat]->shot.aim;
    return {landscape.stands()[seat].x < field_width / 2 ? 45 : 135, full_power / 2};
}

TextBoard Battle::text_board() const {
    TextBoard board{text_rows(text_size, [this](Cell cell) {
        const Length ground = landscape.ground_at(cell.x * text_cell + text_cell / 2);
        return cell.y > text_cell_of({0, ground}).y ? '#' : '.';
    })};
    const auto put = [&board](Spot spot, char sign) {
        const Cell cell = text_cell_of(spot);
        if (text_size.contains(cell)) board.rows[cell.y][cell.x] = sign;
    };
    if (last_firer) {
        const Firing& last = *last_firings[*last_firer];
        for (const Spot spot : trail_of(landscape, last.shot)) put(spot, '+');
        put(last.burst, '*');
    }
    for (Seat seat = 0; seat < tank_count(); ++seat) {
        put(landscape.stands()[seat], fighting.contains(seat) ? tank_signs[seat] : '%');
        board.notes.push_back(tank_note(*this, seat));
    }
    if (wind) board.notes.push_back(say("Wind: {0}", wind_text(*wind)));
    // No move names a cell.
    board.column_labels.resize(text_size.width);
    board.row_labels.resize(text_size.height);
    return board;
}

void Battle::fields(const Form& form) {
    landscape.fields(form);
    std::vector<Seat> seats = SeatSet::all(tank_count()).list();
    form["tanks"].each(seats,
                       [this](const Form& tank, Seat seat) { tank_fields(tank, *this, seat); });
    form["mover"].seat(mover, tank_count());
    form["mover"].require(ended() || fighting.contains(mover), say("a seat that is fighting"));

    const bool windy = wind.has_value();
    form["wind"].optional(wind, wind_fields);
    form["wind"].require(wind.has_value() == windy, say("null exactly in a game without wind"));

    form["last_firer"].optional(last_firer, [this](const Form& firer, Seat& seat) {
        firer.seat(seat, tank_count());
        firer.require(last_firings[seat].has_value(), say("a seat with a last shot"));
    });
    form["shots_fired"].number(shots_fired, last_firer ? 1 : 0, last_firer ? Form::plenty : 0);
}

Message wind_text(int wind) {
    if (wind == 0) return say("calm");
    return wind < 0 ? say("{0} to the left", -wind) : say("{0} to the right", wind);
}

}  // namespace parlour::tanks

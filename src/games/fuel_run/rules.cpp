#include "games/fuel_run/rules.h"

#include <algorithm>
#include <limits>

namespace parlour::fuel_run {
namespace {

using namespace flight;

constexpr int cell_radius = hundredths_of_cell(40);
constexpr Build bike{.least = centre_of({0, starting_cell.y}),
                     .most = centre_of({road.width - 1, starting_cell.y}),
                     .speed = 150,
                     .radius = hundredths_of_cell(35)};

/// A figure that never stops growing: quickly at first, so that a run is soon in earnest, and
/// then steadily, so that skill buys time.
struct Growth {
    int start;
    int surge;          ///< What the quick part adds in the end…
    int surge_seconds;  ///< …and when it has added half of that.
    int each_minute;

    [[nodiscard]] constexpr int at(int ticks) const {
        return start + surge * ticks / (ticks + surge_seconds * ticks_per_second) +
               each_minute * ticks / (60 * ticks_per_second);
    }
};

constexpr Growth speed{.start = 140, .surge = 180, .surge_seconds = 15, .each_minute = 45};
/// In drops a tick. In the end it is more than the 10,000 that the fuel cells bring.
constexpr Growth burn{.start = 4200, .surge = 3500, .surge_seconds = 5, .each_minute = 400};

}  // namespace

int speed_at(int ticks) {
    return speed.at(ticks);
}

Sight::Sight() : Field(road, bike, starting_cell) {}

void Sight::tick(Random& dice) {
    advance();
    distance += speed_at(ticks - 1);
    fuel = std::clamp(fuel + take_touching() * drops_per_cell - burn.at(ticks), 0, full_tank);
    over = fuel == 0;
    if (ticks % supply_ticks == 0) {
        add({.place = above_column(dice.below(road.width)), .radius = cell_radius});
    }
    for (Faller& cell : fallers) cell.speed = speed_at(ticks);
}

int Sight::fuel_percent() const {
    return (100 * fuel + full_tank - 1) / full_tank;
}

int Sight::kilometres_an_hour() const {
    return speed_at(ticks) / 2;
}

TextBoard Sight::text_board() const {
    TextBoard board = draw_as_text("F");
    board.notes.push_back(say("fuel {0}%", fuel_percent()));
    board.notes.push_back(say("speed {0} km/h", kilometres_an_hour()));
    return board;
}

void Sight::fields(const Form& form) {
    Field::fields(form, std::array<std::string_view, 1>{"fuel"});
    form["fuel"].number(fuel, 0, full_tank);
    form["distance"].number(distance, 0, std::numeric_limits<int>::max());
}

}  // namespace parlour::fuel_run

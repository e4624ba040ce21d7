#include "games/submarine/rules.h"

#include <algorithm>

namespace parlour::submarine {
namespace {

using namespace flight;

constexpr int bed = (sea.height - 1) * grains_per_cell;
constexpr Build boat{.least = {west_end, centre_of({0, 2}).y},
                     .most = {east_end, bed - grains_per_cell / 2},
                     .speed = 120,
                     .radius = hundredths_of_cell(32),
                     .half_length = hundredths_of_cell(50)};

/// By Weight.
constexpr std::array<Faller, 3> mines{
    {{.speed = 32, .radius = hundredths_of_cell(24), .kind = light},
     {.speed = 52, .radius = hundredths_of_cell(31), .kind = medium},
     {.speed = 84, .radius = hundredths_of_cell(38), .kind = heavy}}};

struct Patrol {
    int start;  ///< The percentage of a round trip, from the west end, that lies behind it.
    int speed;
};
/// The speeds share no factor, so the pattern of the ships takes hours to repeat.
constexpr std::array<Patrol, ship_count> patrols{{{5, 53}, {82, 41}, {32, 31}, {55, 67}}};

/// The ships hold their fire for the first moment.
constexpr int calm_ticks = 40;

/// From all the ships together, on average. It climbs quickly at first, and never stops climbing.
int mines_a_minute(int ticks) {
    const int seconds = ticks / ticks_per_second;
    return 100 + 160 * seconds / (seconds + 15) + seconds * 5 / 6;
}

}  // namespace

Ship ship_at(int index, int ticks) {
    constexpr int leg = east_end - west_end;
    const auto [start, speed] = patrols[index];
    const int sailed = (2 * leg * start / 100 + speed * ticks) % (2 * leg);
    if (sailed < leg) return {west_end + sailed, Direction::right};
    return {east_end - (sailed - leg), Direction::left};
}

Sight::Sight() : Field(sea, boat, diving_cell) {}

void Sight::tick(Random& dice) {
    advance();
    avoided += take([](const Faller& mine) { return mine.place.y >= bed; });
    over = take_touching() > 0;
    if (ticks < calm_ticks) return;
    for (int ship = 0; ship < ship_count; ++ship) {
        if (dice.below(ship_count * 60 * ticks_per_second) >= mines_a_minute(ticks)) continue;
        Faller mine = dice.pick(mines);
        mine.place = {ship_at(ship, ticks).x, grains_per_cell};
        add(mine);
    }
}

TextBoard Sight::text_board() const {
    TextBoard board = draw_as_text("lmh");
    std::ranges::fill(board.rows.front(), '~');
    std::ranges::fill(board.rows.back(), '#');
    for (int index = 0; index < ship_count; ++index) {
        const Ship ship = ship_at(index, ticks);
        board.rows.front()[ship.x / grains_per_cell] = ship.heading == Direction::left ? '<' : '>';
    }
    board.notes.push_back(say_count(avoided, "{0} mine avoided", "{0} mines avoided"));
    return board;
}

void Sight::fields(const Form& form) {
    Field::fields(form, std::array<std::string_view, mines.size()>{"light", "medium", "heavy"});
    form["traces"].require(!over || !traces.empty(), say("ended by the mine that hit"));
    form["avoided"].number(avoided, 0, fallers_made);
    if (!form.writing()) return;
    std::array<Ship, ship_count> ships;
    for (int index = 0; index < ship_count; ++index) ships[index] = ship_at(index, ticks);
    form["ships"].each(ships, [](const Form& item, Ship& ship) {
        item["x"].fixed(ship.x);
        item["heading"].direction(ship.heading);
    });
}

}  // namespace parlour::submarine

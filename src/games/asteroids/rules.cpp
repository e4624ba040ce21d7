#include "games/asteroids/rules.h"

#include <algorithm>
#include <numeric>

namespace parlour::asteroids {
namespace {

using namespace flight;

// Both are a little smaller than their pictures, so that a hit never looks like a miss. Together
// they are more than half a cell, so that nothing slips between two neighbours.
constexpr int rock_radius = hundredths_of_cell(42);
constexpr Build ship{.least = centre_of({0, launch_cell.y}),
                     .most = centre_of({sky.width - 1, launch_cell.y}),
                     .speed = 150,
                     .radius = hundredths_of_cell(26)};

/// The second from which a wave has 1, 2, 3… asteroids. The dull sizes pass quickly.
constexpr std::array<int, sky.width> growth{0,   8,   20,  34,  50,  70,  95, 125,
                                            160, 200, 240, 280, 320, 360, 400};

}  // namespace

int wave_size(int ticks) {
    return static_cast<int>(std::ranges::upper_bound(growth, ticks / ticks_per_second) -
                            growth.begin());
}

Sight::Sight() : Field(sky, ship, launch_cell) {}

void Sight::tick(Random& dice) {
    advance();
    over = take_touching() > 0;
    if (ticks % wave_ticks != 0) return;
    std::array<int, sky.width> columns{};
    std::iota(columns.begin(), columns.end(), 0);
    dice.shuffle(columns);
    for (const int column : std::span(columns).first(wave_size(ticks))) {
        add({above_column(column), rock_speed, rock_radius});
    }
}

TextBoard Sight::text_board() const {
    TextBoard board = draw_as_text("*");
    board.notes.push_back(
        say_count(wave_size(ticks), "{0} asteroid in a wave", "{0} asteroids in a wave"));
    return board;
}

void Sight::fields(const Form& form) {
    Field::fields(form, std::array<std::string_view, 1>{"asteroid"});
}

}  // namespace parlour::asteroids

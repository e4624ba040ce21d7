#pragma once

#include "games/common/flight/position.h"

namespace parlour::submarine {

/// The top row is the surface, and the bottom row the sea bed.
inline constexpr Size sea{19, 15};
inline constexpr Cell diving_cell{sea.width / 2, 9};
inline constexpr int ship_count = 4;
/// The ships turn round at these two places, which are also as far as the submarine can go.
inline constexpr int west_end = flight::grains_per_cell;
inline constexpr int east_end = (sea.width - 1) * flight::grains_per_cell;

/// For Faller::kind.
enum Weight { light, medium, heavy };

struct Ship {
    int x = 0;  ///< In grains.
    Direction heading = Direction::right;
};

/// Ships keep to a timetable. Only their mines are left to chance.
[[nodiscard]] Ship ship_at(int index, int ticks);

struct Sight : flight::Field {
    static constexpr std::array inputs{Input::tick, Input::up,    Input::down,
                                       Input::left, Input::right, Input::stop};

    int avoided = 0;  ///< Mines that have reached the sea bed.

    Sight();

    void tick(Random& dice);
    [[nodiscard]] static Message ending() { return say("hit by a mine"); }
    [[nodiscard]] TextBoard text_board() const;
    void fields(const Form& form);

    bool operator==(const Sight&) const = default;
};

}  // namespace parlour::submarine

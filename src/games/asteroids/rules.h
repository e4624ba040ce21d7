#pragma once

#include "games/common/flight/position.h"

namespace parlour::asteroids {

inline constexpr Size sky{15, 15};
inline constexpr Cell launch_cell{sky.width / 2, sky.height - 1};
inline constexpr int wave_ticks = 40;
/// Five cells a second.
inline constexpr int rock_speed = 100;

/// How many asteroids appear at once after so many ticks. In the end they fill the row.
[[nodiscard]] int wave_size(int ticks);

struct Sight : flight::Field {
    static constexpr auto inputs = flight::sideways_inputs;

    Sight();

    void tick(Random& dice);
    [[nodiscard]] static Message ending() { return say("hit by an asteroid"); }
    [[nodiscard]] TextBoard text_board() const;
    void fields(const Form& form);

    bool operator==(const Sight&) const = default;
};

}  // namespace parlour::asteroids

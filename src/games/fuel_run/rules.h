#pragma once

#include "games/common/flight/position.h"

namespace parlour::fuel_run {

inline constexpr Size road{11, 15};
inline constexpr Cell starting_cell{road.width / 2, road.height - 1};
inline constexpr int supply_ticks = 40;

/// Fuel is counted in drops.
inline constexpr int drops_per_cell = 400'000;
inline constexpr int full_tank = 6 * drops_per_cell;

/// In grains a tick, after so many ticks.
[[nodiscard]] int speed_at(int ticks);

struct Sight : flight::Field {
    static constexpr auto inputs = flight::sideways_inputs;

    int fuel = full_tank;
    int distance = 0;  ///< In grains.

    Sight();

    void tick(Random& dice);
    [[nodiscard]] static Message ending() { return say("the tank is empty"); }
    /// Rounded up, so that only an empty tank reads 0.
    [[nodiscard]] int fuel_percent() const;
    [[nodiscard]] int kilometres_an_hour() const;
    [[nodiscard]] TextBoard text_board() const;
    void fields(const Form& form);

    bool operator==(const Sight&) const = default;
};

}  // namespace parlour::fuel_run

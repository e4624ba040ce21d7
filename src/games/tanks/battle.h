#pragma once

#include "core/outcome.h"
#include "games/tanks/ballistics.h"

namespace parlour::tanks {

/// A shot that was fired, and what came of it.
struct Firing {
    Shot shot;
    Spot burst;

    bool operator==(const Firing&) const = default;
};

/// All that can be seen of a game: everything but the wind to come.
struct Battle {
    Landscape landscape;
    SeatSet fighting;
    SeatSet wrecked;  ///< A tank that neither fights nor is wrecked has given up.
    Seat mover = 0;
    std::optional<int> wind;  ///< For this turn; empty in a game without wind.
    PerSeat<std::optional<Firing>> last_firings;
    std::optional<Seat> last_firer;
    int shots_fired = 0;

    [[nodiscard]] bool ended() const { return fighting.size() <= 1; }
    [[nodiscard]] int tank_count() const { return static_cast<int>(landscape.stands().size()); }
    /// The seats that are fighting, but for the mover.
    [[nodiscard]] std::vector<Seat> rivals() const;
    /// How the seat's barrel was left by its last shot, or how it points at first.
    [[nodiscard]] Aim resting_aim(Seat seat) const;
    /// `#` is ground, `x`, `o`, `3` and `4` are the tanks, `%` is one that is out, `+` the last
    /// trail and `*` its burst.
    [[nodiscard]] TextBoard text_board() const;
    void fields(const Form& form);

    bool operator==(const Battle&) const = default;
};

/// "calm", or "3 to the left".
[[nodiscard]] Message wind_text(int wind);

}  // namespace parlour::tanks

#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "games/tanks/landscape.h"

namespace parlour::tanks {

inline constexpr int greatest_angle = 180;
inline constexpr int full_power = 100;
/// In percent of gravity. A positive wind blows to the right.
inline constexpr int strongest_wind = 10;

/// The barrel turns about a point this far above the tank's stand.
inline constexpr Length pivot_height = 20 * metre;
inline constexpr Length barrel_length = 30 * metre;
inline constexpr Length blast_radius = 16 * metre;

struct Aim {
    int angle = 0;  ///< In degrees: 0 is to the right, and 180 to the left.
    int power = 0;

    bool operator==(const Aim&) const = default;
};

/// "45/70"
[[nodiscard]] std::string aim_text(Aim aim);
/// Reads what aim_text() writes. The numbers may be out of range.
[[nodiscard]] std::optional<Aim> parse_aim(std::string_view text);

struct Shot {
    Seat seat = 0;
    Aim aim;
    int wind = 0;

    bool operator==(const Shot&) const = default;
};

/// Where the shell first touches the ground or a tank. That may be beyond the field's edge.
[[nodiscard]] Spot burst_of(const Landscape& landscape, const Shot& shot);
/// The shell's places at equal times, from the muzzle on, and then its burst.
[[nodiscard]] std::vector<Spot> trail_of(const Landscape& landscape, const Shot& shot);
/// The seats whose tanks are within the blast.
[[nodiscard]] SeatSet caught_by(const Landscape& landscape, Spot burst);

}  // namespace parlour::tanks

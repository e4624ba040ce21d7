#pragma once

#include <cstdint>
#include <vector>

#include "core/form.h"
#include "core/seat.h"

namespace parlour::tanks {

/// Lengths are whole numbers of a very small part of a metre, so every machine flies a shell alike.
using Length = std::int64_t;
inline constexpr int metre_bits = 24;
inline constexpr Length metre = Length{1} << metre_bits;

/// For views and bots; the rules keep to whole numbers.
[[nodiscard]] constexpr int whole_metres(Length length) {
    return static_cast<int>(length / metre);
}
[[nodiscard]] constexpr double in_metres(Length length) {
    return static_cast<double>(length) / metre;
}

/// From the left edge of the field, and up from its foot.
struct Spot {
    Length x = 0;
    Length y = 0;

    void fields(const Form& form);

    bool operator==(const Spot&) const = default;
};

/// The ground is a row of columns, each a metre wide.
inline constexpr int column_count = 1000;
inline constexpr Length field_width = column_count * metre;

/// From left to right, in hundredths of a percent of the highest ground.
using Heights = std::vector<int>;
inline constexpr int full_height = 10'000;
inline constexpr Length lowest_ground = 44 * metre;
inline constexpr Length highest_ground = 444 * metre;

inline constexpr Length tank_half_width = 24 * metre;
inline constexpr Length tank_height = 24 * metre;

/// All that stops a shell: the ground, and the tanks on it, whole or wrecked. It never changes.
class Landscape {
public:
    /// Stretches two or more heights over the field, and levels the ground under each tank.
    Landscape(const Heights& heights, int tank_count);

    /// Beyond the edges the ground runs on level.
    [[nodiscard]] Length ground_at(Length x) const;
    /// By seat, from left to right: the middle of each tank's underside.
    [[nodiscard]] const std::vector<Spot>& stands() const { return stands_; }
    [[nodiscard]] bool is_solid(Spot spot) const { return spot.y <= ceiling_ && is_in_body(spot); }

    void fields(const Form& form);

    bool operator==(const Landscape&) const = default;

private:
    void level_around(int column);
    [[nodiscard]] bool is_in_body(Spot spot) const;

    std::vector<Length> columns_;
    std::vector<Spot> stands_;
    Length ceiling_ = 0;  // Above it there is only air.
};

}  // namespace parlour::tanks

#pragma once

#include <optional>

#include "core/form.h"
#include "games/common/arcade/arcade_input.h"

namespace parlour::flight {

/// A point on the field, or the way from one to another, in grains.
using Place = Cell;
/// Fine enough that every speed is a whole number of grains a tick.
inline constexpr int grains_per_cell = 1200;

[[nodiscard]] constexpr int hundredths_of_cell(int count) {
    return count * grains_per_cell / 100;
}
[[nodiscard]] constexpr Place centre_of(Cell cell) {
    return cell * grains_per_cell + Place{grains_per_cell / 2, grains_per_cell / 2};
}

/// What a craft is like, in grains.
struct Build {
    Place least;  ///< The top left of the rectangle that its centre keeps to.
    Place most;
    int speed = 0;
    /// Its hull is everything within `radius` of a level line through its centre.
    int radius = 0;
    int half_length = 0;

    [[nodiscard]] Place confined(Place place) const;
    /// The square of the distance from that line to a point `offset` from its middle.
    [[nodiscard]] constexpr int squared_distance(Place offset) const {
        const int across = (offset.x < 0 ? -offset.x : offset.x) - half_length;
        return (across > 0 ? across * across : 0) + offset.y * offset.y;
    }

    bool operator==(const Build&) const = default;
};

/// The player's ship, bike or submarine. It keeps moving until it is told to stop.
class Craft {
public:
    Craft(const Build& build, Place start) : build_(build), place_(start), came_from_(start) {}

    /// Takes a direction or Input::stop, which counts from the next tick.
    void steer(Input input);
    void tick();

    [[nodiscard]] const Build& build() const { return build_; }
    [[nodiscard]] Place place() const { return place_; }
    /// Where it was before the last tick.
    [[nodiscard]] Place came_from() const { return came_from_; }
    /// The latest input: a direction or Input::stop.
    [[nodiscard]] Input order() const { return order_; }
    /// The side that it last moved towards.
    [[nodiscard]] Direction facing() const { return facing_; }
    /// Its motion over the last few ticks, in grains a tick, by which it leans.
    [[nodiscard]] Place sway() const { return sway_; }

    void fields(const Form& form);

    bool operator==(const Craft&) const = default;

private:
    Build build_;
    Place place_;
    Place came_from_;
    Place sway_;
    Input order_ = Input::stop;
    std::optional<Direction> next_move_;
    Direction facing_ = Direction::right;
    bool just_steered_ = false;
};

}  // namespace parlour::flight

#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>

#include "games/common/goban/blocks.h"

namespace parlour::goban {

/// A point, or none for a pass.
using Move = std::optional<Cell>;

/// A point as one number, on a board with a rim all round, so that no step needs a check.
using Spot = int;
inline constexpr int stride = largest_size + 1;
inline constexpr int spot_count = stride * (stride + 1) + 1;
/// On the rim. As a move, it is a pass.
inline constexpr Spot nowhere = 0;

inline constexpr std::array<int, 4> sides{-stride, 1, stride, -1};
inline constexpr std::array<int, 4> corners{-stride - 1, -stride + 1, stride + 1, stride - 1};
/// Row by row.
inline constexpr std::array<int, 8> surroundings{-stride - 1, -stride,    -stride + 1, -1,
                                                 1,           stride - 1, stride,      stride + 1};

[[nodiscard]] constexpr Spot spot_of(Cell point) {
    return (point.y + 1) * stride + point.x + 1;
}
[[nodiscard]] constexpr Cell cell_of(Spot spot) {
    return {spot % stride - 1, spot / stride - 1};
}
[[nodiscard]] constexpr Move move_of(Spot spot) {
    return spot == nowhere ? std::nullopt : Move(cell_of(spot));
}

/// What is on a spot: a seat's number for its stone, or one of these.
inline constexpr int vacant = 2;
inline constexpr int rim = 3;

template <class T>
using BySpot = std::array<T, spot_count>;

/// A set of spots to draw from. The latest to come in are last, until one leaves.
class SpotList {
public:
    [[nodiscard]] std::span<const std::int16_t> spots() const {
        return {spots_.data(), static_cast<std::size_t>(count_)};
    }
    /// The spot must not be in the set.
    void insert(Spot spot) {
        places_[spot] = static_cast<std::int16_t>(count_);
        spots_[count_++] = static_cast<std::int16_t>(spot);
    }
    /// The spot must be in the set.
    void erase(Spot spot) {
        const std::int16_t last = spots_[--count_];
        spots_[places_[spot]] = last;
        places_[last] = places_[spot];
    }

private:
    int count_ = 0;
    BySpot<std::int16_t> spots_{};
    BySpot<std::int16_t> places_{};
};

}  // namespace parlour::goban

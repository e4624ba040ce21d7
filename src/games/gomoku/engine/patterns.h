#pragma once

#include <array>
#include <cstdint>

/// What a stone on an empty point would make along one line, looked up from what lies beside it.
namespace parlour::gomoku {

/// What one seat sees from a point in one direction. Bit 0 is the next point, and a bit is set for
/// each of its own stones. The highest set bit is not a stone: it marks where the view ends, at
/// the other seat's stone, the edge or the limit of sight.
using Ray = std::uint8_t;

/// A five lies within four points. Where it must be exact, the point beyond matters too.
[[nodiscard]] constexpr int sight(bool overlines_win) {
    return overlines_win ? 4 : 5;
}
inline constexpr int longest_sight = sight(false);
inline constexpr int ray_count = 2 << longest_sight;

/// One more stone takes a shape two places on: a three to a four, an open three to an open four.
enum class Shape : std::uint8_t {
    dead,
    one,
    open_one,
    two,
    open_two,
    three,
    open_three,
    four,
    open_four,
    five,
};
inline constexpr int shape_count = static_cast<int>(Shape::five) + 1;

/// The shapes that a stone would make on all four lines, as counts in the bit fields of one number.
/// So lines add up, and a stronger threat is a larger number.
using Threat = std::uint16_t;
namespace threat {
inline constexpr Threat three = 1;
inline constexpr Threat open_three = 1 << 3;
inline constexpr Threat double_three = 2 * open_three;
inline constexpr Threat four = 1 << 6;
/// An open four or two fours: there would be two points to win on.
inline constexpr Threat fork = 2 * four;
inline constexpr Threat five = 1 << 10;
}  // namespace threat

/// The network knows each pair of rays of four points, in either order. A pair that the ban on
/// overlines spoils is known only by the shape that is left.
using Feature = std::uint16_t;
inline constexpr int ray_pair_count = 31 * 32 / 2;
inline constexpr int feature_count = ray_pair_count + shape_count;

struct Pattern {
    Feature feature = 0;
    Threat threat = 0;
    /// For a four, the points that would then win, in the bits of the two rays.
    std::array<Ray, 2> gaps{};
    Shape shape = Shape::dead;
};

/// By the two opposite rays of a line.
using Patterns = std::array<std::array<Pattern, ray_count>, ray_count>;

[[nodiscard]] const Patterns& patterns(bool overlines_win);

}  // namespace parlour::gomoku

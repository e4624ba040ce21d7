#pragma once

#include <array>
#include <cstdint>

#include "games/gomoku/engine/patterns.h"

/// A small network that judges positions and moves. It works in integers, so it gives the same
/// answers on every machine.
///
/// An empty point near a stone has a view for each seat: the sum, over its four lines, of what that
/// seat's pattern means for the seat, and of what the other seat's pattern means for it. Views are
/// clipped and added up over the board, the mover's first. From that total comes one hidden layer,
/// and from the layer both the value and the taste by which each point's views are rated as a move.
namespace parlour::gomoku {

inline constexpr int view_width = 16;
/// Two views side by side, and also the hidden layer.
inline constexpr int width = 2 * view_width;

/// The fixed-point scales, as powers of two.
namespace scale {
inline constexpr int view = 7;
inline constexpr int layer = 8;
inline constexpr int weight = 10;
/// Of two moves, the one that is rated higher by 1 is e times as likely to be the best.
inline constexpr int rating = 6;
/// The total of the views is divided by this on its way into the hidden layer.
inline constexpr int pooling = 4;
}  // namespace scale

/// These limits keep the views that one move changes within 16 bits, and a neuron's sum within 32.
inline constexpr int highest_view = 3 << scale::view;
inline constexpr int highest_input = 8000;
inline constexpr int highest_weight = 8000;

/// A search::Value is this many times the logarithm of the odds of winning.
inline constexpr int value_per_logit = 200;

/// The trainer uses the same layout with floats.
template <class Number>
struct NetworkOf {
    using Vector = std::array<Number, width>;

    /// What a pattern adds to its own seat's view, and then to the other seat's.
    std::array<Vector, feature_count> meanings;
    std::array<Vector, width> hidden;
    Vector hidden_bias;
    std::array<Vector, width> taste;
    Vector taste_bias;
    Vector value;
};

/// weights.bin holds its bytes, little-endian.
struct alignas(64) Network : NetworkOf<std::int16_t> {};

/// The one that tools/training/gomoku_trainer made.
[[nodiscard]] const Network& built_in_network();

}  // namespace parlour::gomoku

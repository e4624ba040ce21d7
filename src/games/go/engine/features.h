#pragma once

#include <algorithm>
#include <cstdint>
#include <span>

#include "games/common/goban/chains.h"

/// What the computer notices about a move. Each feature is an index into the learnt weights, and a
/// move is as likely as e to the sum of its features' weights (Coulom, 2007).
namespace parlour::go {

using Feature = int;

/// A weight is a logarithm, in this many steps to the unit.
inline constexpr int weight_steps = 10;
using Weights = std::span<const std::int8_t>;
/// Those that tools/training/go_trainer made.
[[nodiscard]] Weights learnt_weights();

/// The features of one kind.
struct FeatureRange {
    Feature first;
    int count;

    [[nodiscard]] constexpr Feature end() const { return first + count; }
    [[nodiscard]] constexpr bool contains(Feature feature) const {
        return feature >= first && feature < end();
    }
};

namespace features {
// For playouts.
inline constexpr FeatureRange quick_shape{0, 1 << 16};
inline constexpr FeatureRange quick_contact{quick_shape.end(), 1 << 16};
inline constexpr FeatureRange motive{quick_contact.end(), 64};
// For the tree.
inline constexpr FeatureRange shape{motive.end(), 1 << 16};
inline constexpr FeatureRange contact{shape.end(), 1 << 16};
/// The two rows of three spots that lie ahead in one direction, the nearer row highest.
inline constexpr FeatureRange view{contact.end(), 1 << 12};
/// The same along a diagonal.
inline constexpr FeatureRange slant_view{view.end(), 1 << 12};
inline constexpr FeatureRange last_distance{slant_view.end(), 16};
inline constexpr FeatureRange earlier_distance{last_distance.end(), 16};
inline constexpr FeatureRange place{earlier_distance.end(), 64};
/// The shared instinct's bias.
inline constexpr FeatureRange instinct{place.end(), 32};
/// How many stones each side has nearby.
inline constexpr FeatureRange crowd{instinct.end(), 16 * 16};
/// The weakest chain of each side next to the move.
inline constexpr FeatureRange weakness{crowd.end(), 9 * 9};
inline constexpr int count = weakness.end();
}  // namespace features

/// Chains::around(), as if the mover were Black.
[[nodiscard]] inline int shape_code(const goban::Chains& board, goban::Spot spot) {
    constexpr int low_bits = 0x5555;
    const int around = board.around(spot);
    return around ^ (~around >> 1 & low_bits * board.mover());
}

/// The shape code, but in the place of each corner stand the liberties, up to three, of the stone
/// that follows it clockwise. It shows captures, ataris, flights and connections.
[[nodiscard]] inline int contact_code(const goban::Chains& board, goban::Spot spot) {
    constexpr int side_bits = 0x33cc;
    const auto liberties = [&](int side) { return std::min(board.liberties(spot + side), 3); };
    return (shape_code(board, spot) & side_bits) | liberties(-goban::stride) << 14 |
           liberties(1) << 10 | liberties(-1) << 4 | liberties(goban::stride);
}

template <std::size_t Count>
[[nodiscard]] int weight_of(const std::array<Feature, Count>& seen, Weights weights) {
    int sum = 0;
#pragma GCC unroll 16
    for (const Feature feature : seen) sum += weights[feature];
    return sum;
}

}  // namespace parlour::go

#pragma once

#include <algorithm>
#include <array>
#include <string_view>

#include "games/reversi/engine/bitboard.h"

/// The evaluation is a sum of learned weights, one for the contents of each of 46 groups of cells
/// (Buro, 1997). This file says what the groups are, and where their weights lie.
namespace parlour::reversi::engine {

/// Each is laid on the board in every way that turning and mirroring give.
inline constexpr std::array<std::string_view, 11> shapes{
    "a1 b1 c1 a2 b2 c2 a3 b3 c3",     // A corner's square,
    "a1 b1 c1 d1 e1 a2 b2 c2 d2 e2",  // oblong
    "a1 b1 c1 d1 a2 b2 c2 a3 b3 a4",  // and triangle.
    "a1 b1 c1 d1 e1 f1 g1 h1 b2 g2",  // An edge, and the cells that open its corners.
    "a2 b2 c2 d2 e2 f2 g2 h2",        // Rows.
    "a3 b3 c3 d3 e3 f3 g3 h3",       "a4 b4 c4 d4 e4 f4 g4 h4",
    "a1 b2 c3 d4 e5 f6 g7 h8",  // Diagonals.
    "b1 c2 d3 e4 f5 g6 h7",          "c1 d2 e3 f4 g5 h6",       "d1 e2 f3 g4 h5",
};
inline constexpr int symmetry_count = 8;
inline constexpr int pattern_count = 46;

[[nodiscard]] constexpr int length_of(std::string_view shape) {
    return static_cast<int>(shape.size() + 1) / 3;
}

/// Where the shape's cell number `place` falls under one of the board's symmetries.
[[nodiscard]] constexpr Square square_in(std::string_view shape, int place, int symmetry) {
    Cell cell{shape[3 * place] - 'a', shape[3 * place + 1] - '1'};
    if ((symmetry & 1) != 0) cell.x = side - 1 - cell.x;
    if ((symmetry & 2) != 0) cell.y = side - 1 - cell.y;
    return square_of((symmetry & 4) != 0 ? Cell{cell.y, cell.x} : cell);
}

[[nodiscard]] constexpr Bits cells_in(std::string_view shape, int symmetry) {
    Bits cells = 0;
    for (int place = 0; place < length_of(shape); ++place) {
        cells |= bit(square_in(shape, place, symmetry));
    }
    return cells;
}

[[nodiscard]] constexpr int power_of_three(int exponent) {
    return exponent == 0 ? 1 : 3 * power_of_three(exponent - 1);
}

/// The contents of each pattern as a number in balanced ternary: a digit is 1 for the mover's
/// disc, -1 for the other side's and 0 for none. So the other side sees the same codes negated.
/// Two spare ones fill the last vector.
struct alignas(32) Codes : std::array<std::int16_t, pattern_count + 2> {};

struct PatternLayout {
    /// What a disc of the mover on each square adds to the codes.
    std::array<Codes, area> digits{};
    /// For each pattern, the weight of code 0. Patterns of one shape share their weights.
    std::array<int, pattern_count> centres{};
    int weight_count = 0;
};

inline constexpr PatternLayout layout = [] {
    PatternLayout made;
    std::array<Bits, pattern_count> laid{};
    int pattern = 0;
    for (const std::string_view shape : shapes) {
        const int code_count = power_of_three(length_of(shape));
        for (int symmetry = 0; symmetry < symmetry_count; ++symmetry) {
            if (std::ranges::count(laid, cells_in(shape, symmetry)) > 0) continue;
            laid[pattern] = cells_in(shape, symmetry);
            for (int place = 0; place < length_of(shape); ++place) {
                made.digits[square_in(shape, place, symmetry)][pattern] =
                    static_cast<std::int16_t>(power_of_three(place));
            }
            made.centres[pattern++] = made.weight_count + code_count / 2;
        }
        made.weight_count += code_count;
    }
    return made;
}();

// After the patterns' weights come those for three counts.
inline constexpr int own_moves_weights = layout.weight_count;
inline constexpr int foe_moves_weights = own_moves_weights + area;
inline constexpr int empty_count_weights = foe_moves_weights + area;
inline constexpr int weights_in_stage = empty_count_weights + area;

/// Which of a stage's weights apply to a position.
using Features = std::array<int, pattern_count + 3>;

/// The game is cut into stages of five moves, each with its own weights. The first and the last
/// are longer.
inline constexpr int stage_count = 10;
[[nodiscard]] constexpr int stage_of(int empty_count) {
    return std::clamp((empty_count - 6) / 5, 0, stage_count - 1);
}

/// Scores, stage after stage. weights.bin holds just these bytes.
using Weights = std::array<std::array<std::int8_t, weights_in_stage>, stage_count>;

}  // namespace parlour::reversi::engine

#pragma once

#include <bit>
#include <cstdint>

#include "core/random.h"
#include "games/reversi/board.h"

/// The strong player of the standard board, where a set of cells fits one word.
namespace parlour::reversi::engine {

inline constexpr int side = 8;
inline constexpr int area = side * side;

/// A cell's number, row by row from a1.
using Square = int;
inline constexpr Square no_square = area;
/// One bit for each square.
using Bits = std::uint64_t;

[[nodiscard]] constexpr Bits bit(Square square) {
    return Bits{1} << square;
}
[[nodiscard]] constexpr Square square_of(Cell cell) {
    return cell.y * side + cell.x;
}
[[nodiscard]] constexpr Cell cell_of(Square square) {
    return {square % side, square / side};
}

inline constexpr Bits corners = 0x8100000000000081;
inline constexpr Bits inner_columns = 0x7e7e7e7e7e7e7e7e;
inline constexpr Bits inner_rows = 0x00ffffffffffff00;

/// The mover's lead at the end of the game, known or expected, in eighths of a disc.
using Score = int;
inline constexpr Score disc = 8;
inline constexpr Score wipe_out = area * disc;
inline constexpr Score beyond_any_score = 2 * wipe_out;
/// The empty cells go to the winner, so every final margin is even.
inline constexpr Score margin_step = 2 * disc;

/// A position as its mover sees it. Colours do not matter.
struct Bitboard {
    Bits own;
    Bits foe;

    [[nodiscard]] Bits empty() const { return ~(own | foe); }
    [[nodiscard]] int empty_count() const { return std::popcount(empty()); }
    [[nodiscard]] Bitboard passed() const { return {foe, own}; }
    [[nodiscard]] Bitboard after(Square move, Bits flips) const {
        return {foe ^ flips, own | flips | bit(move)};
    }
    [[nodiscard]] std::uint64_t hash() const { return mix(mix(own) + foe); }
    /// If the game ends here.
    [[nodiscard]] Score final_score() const {
        const int lead = std::popcount(own) - std::popcount(foe);
        return lead == 0 ? 0 : disc * (lead > 0 ? lead + empty_count() : lead - empty_count());
    }

    bool operator==(const Bitboard&) const = default;
};

/// The rows must be those of a standard board.
[[nodiscard]] inline Bits bits_of(const Rows& rows) {
    Bits bits = 0;
    for (int y = 0; y < side; ++y) bits |= Bits{rows[y]} << y * side;
    return bits;
}

[[nodiscard]] inline Bitboard bitboard_of(const Board& board) {
    return {bits_of(board.discs(board.mover())), bits_of(board.discs(opponent(board.mover())))};
}

}  // namespace parlour::reversi::engine

#pragma once

#include <cstdint>
#include <span>

#include "games/common/goban/board.h"

namespace parlour::goban {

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

/// The computer's board. It keeps each chain of stones and its liberties up to date, and never
/// allocates, so that it plays millions of moves a second and is cheap to copy.
class Chains {
public:
    explicit Chains(const Board& board);
    /// From now on nobody plays where a stone was captured. `crosses` holds the captors so far.
    void close_captured_points(const Stones& crosses);

    [[nodiscard]] Size size() const { return size_; }
    [[nodiscard]] Seat mover() const { return mover_; }
    [[nodiscard]] int passes() const { return passes_; }
    [[nodiscard]] int prisoners(Seat seat) const { return prisoners_[seat]; }
    [[nodiscard]] Spot last_move() const { return last_move_; }
    /// The move before the last, as far as this board has seen it.
    [[nodiscard]] Spot earlier_move() const { return earlier_move_; }
    [[nodiscard]] int at(Spot spot) const { return contents_[spot]; }
    /// What is on the `surroundings`, in two bits each, the first highest.
    [[nodiscard]] int around(Spot spot) const { return arounds_[spot]; }
    /// The seat that closed this spot, or `vacant`.
    [[nodiscard]] int captor(Spot spot) const { return captors_[spot]; }
    /// The vacant spots that are not closed, in no order.
    [[nodiscard]] std::span<const std::int16_t> open_spots() const {
        return {open_.data(), static_cast<std::size_t>(open_count_)};
    }
    /// Those that the last move opened by a capture.
    [[nodiscard]] std::span<const std::int16_t> fresh_spots() const {
        return open_spots().last(fresh_count_);
    }

    /// The one stone that stands for this stone's chain.
    [[nodiscard]] Spot head(Spot stone) const { return heads_[stone]; }
    [[nodiscard]] int length(Spot stone) const { return chains_[head(stone)].length; }
    /// 0 for a spot with no stone.
    [[nodiscard]] int liberties(Spot stone) const { return chains_[head(stone)].liberties; }
    /// For a chain with one liberty; or with two, if one of them is given.
    [[nodiscard]] Spot last_liberty(Spot stone, Spot besides = nowhere) const {
        return chains_[head(stone)].liberties_xor ^ besides;
    }
    template <class Visit>
    void for_each_stone(Spot stone, Visit visit) const {
        Spot member = stone;
        do {
            visit(member);
            member = next_[member];
        } while (member != stone);
    }

    [[nodiscard]] int count_beside(Spot spot, int content) const {
        int count = 0;
#pragma GCC unroll 4
        for (const int side : sides) count += at(spot + side) == content ? 1 : 0;
        return count;
    }
    /// For the mover's stone on any spot.
    [[nodiscard]] bool is_legal(Spot spot) const;
    /// A legal spot, or nowhere.
    void play(Spot spot);

private:
    struct Chain {
        std::int16_t length = 0;
        std::int16_t liberties = 0;
        std::int16_t liberties_xor = 0;

        void count_liberty(Spot spot, int change) {
            liberties = static_cast<std::int16_t>(liberties + change);
            liberties_xor = static_cast<std::int16_t>(liberties_xor ^ spot);
        }
        void count_liberty_if(bool counts, Spot spot) { count_liberty(spot * counts, counts); }
    };
    template <class T>
    using BySpot = std::array<T, spot_count>;

    void set(Spot spot, int content);
    void place(Spot spot, Seat seat);
    void join(Spot kept, Spot joining);
    void capture(Spot stone);
    /// Tells each chain beside `spot` that it has gained or lost it as a liberty.
    void tell_neighbours(Spot spot, int change);
    void open(Spot spot);
    void shut(Spot spot);

    Size size_;
    Seat mover_;
    int passes_;
    std::array<int, 2> prisoners_;
    Spot ko_;
    Spot last_move_;
    Spot earlier_move_ = nowhere;
    bool closes_ = false;
    int open_count_ = 0;
    int fresh_count_ = 0;
    BySpot<std::uint8_t> contents_;
    BySpot<std::uint8_t> captors_;
    BySpot<std::uint16_t> arounds_;
    BySpot<std::int16_t> heads_{};  ///< `nowhere` without a stone.
    BySpot<std::int16_t> next_{};   ///< Links each chain's stones in a ring.
    BySpot<Chain> chains_{};        ///< At its head.
    BySpot<std::int16_t> open_{};
    BySpot<std::int16_t> places_in_open_{};
};

}  // namespace parlour::goban

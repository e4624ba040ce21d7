#pragma once

#include <cstdint>
#include <span>

#include "games/common/goban/board.h"

namespace parlour::goban {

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
    [[nodiscard]] std::span<const std::int16_t> open_spots() const { return open_.spots(); }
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

    void set(Spot spot, int content);
    void place(Spot spot, Seat seat);
    void join(Spot kept, Spot joining);
    void capture(Spot stone);
    /// Tells each chain beside `spot` that it has gained or lost it as a liberty.
    void tell_neighbours(Spot spot, int change);

    Size size_;
    Seat mover_;
    int passes_;
    std::array<int, 2> prisoners_;
    Spot ko_;
    Spot last_move_;
    Spot earlier_move_ = nowhere;
    bool closes_ = false;
    int fresh_count_ = 0;
    BySpot<std::uint8_t> contents_;
    BySpot<std::uint8_t> captors_;
    BySpot<std::uint16_t> arounds_;
    BySpot<std::int16_t> heads_{};  ///< `nowhere` without a stone.
    BySpot<std::int16_t> next_{};   ///< Links each chain's stones in a ring.
    BySpot<Chain> chains_{};        ///< At its head.
    SpotList open_;
};

}  // namespace parlour::goban

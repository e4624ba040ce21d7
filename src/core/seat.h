#pragma once

#include <array>
#include <bit>
#include <initializer_list>
#include <optional>
#include <vector>

namespace parlour {

/// A place at the table. Code counts seats from 0; everything a user reads counts from 1.
using Seat = int;
inline constexpr int max_seats = 4;

/// Whose eyes: a seat's, or a spectator's.
using Viewer = std::optional<Seat>;
inline constexpr Viewer spectator = std::nullopt;

template <class T>
using PerSeat = std::array<T, max_seats>;

/// The other seat of a game for two.
[[nodiscard]] constexpr Seat opponent(Seat seat) {
    return 1 - seat;
}

class SeatSet {
public:
    constexpr SeatSet() = default;
    constexpr SeatSet(std::initializer_list<Seat> seats) {
        for (const Seat seat : seats) insert(seat);
    }
    [[nodiscard]] static constexpr SeatSet all(int seat_count) {
        SeatSet set;
        set.bits_ = (1U << seat_count) - 1;
        return set;
    }

    constexpr void insert(Seat seat) { bits_ |= 1U << seat; }
    constexpr void erase(Seat seat) { bits_ &= ~(1U << seat); }

    [[nodiscard]] constexpr bool contains(Seat seat) const {
        return seat >= 0 && seat < max_seats && (bits_ >> seat & 1U) != 0;
    }
    [[nodiscard]] constexpr bool empty() const { return bits_ == 0; }
    [[nodiscard]] constexpr int size() const { return std::popcount(bits_); }
    /// The lowest seat. The set must not be empty.
    [[nodiscard]] constexpr Seat first() const { return std::countr_zero(bits_); }
    /// In ascending order.
    [[nodiscard]] std::vector<Seat> list() const {
        std::vector<Seat> seats;
        for (Seat seat = 0; seat < max_seats; ++seat) {
            if (contains(seat)) seats.push_back(seat);
        }
        return seats;
    }

    bool operator==(const SeatSet&) const = default;

private:
    unsigned bits_ = 0;
};

}  // namespace parlour

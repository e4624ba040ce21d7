#pragma once

#include <cstdint>

#include "games/common/windows.h"
#include "games/gomoku/rules.h"

namespace parlour::gomoku {

/// Counts of one seat's live windows, by how many of its stones they hold; empty windows are not
/// counted. A window is live while filling it would win: the other seat has no stone in it, and,
/// where a win takes exactly five, the seat has none just beyond its ends.
template <class Count>
using Tally = std::array<Count, winning_length + 1>;

/// The stones, and what each seat could make of them, kept up to date stone by stone.
/// Points are named by Size::index().
class Threats {
public:
    explicit Threats(const Position& position);

    void put(Seat seat, int point) { change(seat, point, 1); }
    void take_back(Seat seat, int point) { change(seat, point, -1); }

    [[nodiscard]] bool is_empty(int point) const { return taken_[point] == 0; }
    [[nodiscard]] const Tally<int>& total(Seat seat) const { return totals_[seat]; }
    [[nodiscard]] const Tally<std::int8_t>& through(Seat seat, int point) const {
        return tallies_[point][seat];
    }

    /// Whether the seat would win by playing here.
    [[nodiscard]] bool wins_at(Seat seat, int point) const {
        return through(seat, point)[4] > 0 && is_empty(point);
    }
    /// Whether the seat is one stone short of a win.
    [[nodiscard]] bool has_four(Seat seat) const { return total(seat)[4] > 0; }
    /// Whether one stone would give the seat two points to win on, as with an open three.
    [[nodiscard]] bool can_fork(Seat seat) const;

private:
    struct Contents {
        std::array<std::int8_t, 2> inside{};
        std::array<std::int8_t, 2> flanking{};

        /// 0 if the window is not live for the seat.
        [[nodiscard]] int live_stones(Seat seat) const {
            return inside[opponent(seat)] == 0 && flanking[seat] == 0 ? inside[seat] : 0;
        }
    };

    void change(Seat seat, int point, int stones);
    void count(int window, int times);
    [[nodiscard]] bool forks_at(Seat seat, int point) const;

    Windows windows_;
    bool overlines_win_;
    std::vector<std::int8_t> taken_;
    std::vector<Contents> contents_;
    std::vector<std::array<Tally<std::int8_t>, 2>> tallies_;
    std::array<Tally<int>, 2> totals_{};
};

}  // namespace parlour::gomoku

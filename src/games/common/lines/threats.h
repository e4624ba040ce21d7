#pragma once

#include <cstdint>

#include "games/common/lines/windows.h"

namespace parlour {

/// Counts of the windows through one cell, by whether they hold one, two, three or four marks.
/// Each count is a byte of one word, so that a window changes its class in a single addition.
class Tally {
public:
    [[nodiscard]] int operator[](int marks) const {
        return static_cast<int>(counts_ >> 8 * (marks - 1) & 0xff);
    }
    [[nodiscard]] bool empty() const { return counts_ == 0; }

    /// One window now holds `after` marks. Empty windows and those with five are not counted.
    void move(int before, int after) { counts_ += unit(after) - unit(before); }

private:
    static std::uint32_t unit(int marks) {
        return static_cast<std::uint32_t>(std::uint64_t{1} << 8 * marks >> 8);
    }

    std::uint32_t counts_ = 0;
};

/// What a window is worth with one, two and three marks in it.
struct Weights {
    int one;
    int two;
    int three;

    template <class Counts>
    [[nodiscard]] int of(const Counts& counts) const {
        return one * counts[1] + two * counts[2] + three * counts[3];
    }
};

/// The marks, and what each seat could make of them, kept up to date mark by mark. It counts live
/// windows: those that a seat would win by filling, since the other seat has no mark in them.
/// Cells are named by Size::index().
class Threats {
public:
    using Totals = std::array<int, Windows::longest + 1>;

    Threats(const Grid<Mark>& marks, Windows windows);

    void put(Seat seat, int cell);
    void take_away(Seat seat, int cell);

    [[nodiscard]] const Grid<Mark>& marks() const { return marks_; }
    [[nodiscard]] int area() const { return marks_.size().area(); }
    [[nodiscard]] bool is_empty(int cell) const { return marks_.values()[cell] == Mark::none; }
    [[nodiscard]] int mark_count(Seat seat) const { return mark_counts_[seat]; }
    [[nodiscard]] int mark_count() const { return mark_count(0) + mark_count(1); }
    [[nodiscard]] std::uint64_t hash() const { return hash_; }

    /// The seat's live windows on the whole board, by their marks, from one up.
    [[nodiscard]] const Totals& total(Seat seat) const { return totals_[seat]; }
    [[nodiscard]] Tally through(Seat seat, int cell) const { return tallies_[seat][cell]; }
    /// The other seat's windows that have no mark of `seat` in them but the one on this cell.
    [[nodiscard]] Tally blocked_by(Seat seat, int cell) const;

    /// Whether the seat would win with a mark here.
    [[nodiscard]] bool wins_at(Seat seat, int cell) const {
        return through(seat, cell)[windows_.length() - 1] > 0 && is_empty(cell);
    }
    /// Whether the seat is one mark short of a win.
    [[nodiscard]] bool is_one_short(Seat seat) const {
        return total(seat)[windows_.length() - 1] > 0;
    }
    /// Whether one mark would give the seat two cells to win on, as with an open three.
    [[nodiscard]] bool can_fork(Seat seat) const;

private:
    struct Contents {
        std::array<std::int16_t, 2> inside{};

        /// 0 if the window is not live for the seat.
        [[nodiscard]] int live_marks(Seat seat) const {
            return inside[opponent(seat)] == 0 ? inside[seat] : 0;
        }
    };

    void change(Seat seat, int cell, int marks);
    void recount(int window, Seat seat, int before);
    [[nodiscard]] bool forks_at(Seat seat, int cell) const;

    Windows windows_;
    Grid<Mark> marks_;
    std::array<int, 2> mark_counts_{};
    std::uint64_t hash_ = 0;
    std::vector<Contents> contents_;
    std::array<std::vector<Tally>, 2> tallies_;
    std::array<Totals, 2> totals_{};
};

}  // namespace parlour

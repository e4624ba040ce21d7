#pragma once

#include <vector>

#include "games/common/board/mark.h"
#include "games/reversi/rows.h"

namespace parlour::reversi {

/// The discs, and whose turn it is. It owns no memory, so it is cheap to copy.
class Board {
public:
    /// The opening position. `side` is even, from 4 to largest_side.
    explicit Board(int side);

    [[nodiscard]] int side() const { return side_; }
    [[nodiscard]] Size size() const { return {side_, side_}; }
    [[nodiscard]] Seat mover() const { return mover_; }
    [[nodiscard]] const Rows& discs(Seat seat) const { return discs_[seat]; }
    [[nodiscard]] int disc_count(Seat seat) const { return counts_[seat]; }
    [[nodiscard]] int empty_count() const { return size().area() - counts_[0] - counts_[1]; }
    [[nodiscard]] Row empty_in_row(int y) const {
        return ((Row{1} << side_) - 1) & ~(discs_[0][y] | discs_[1][y]);
    }
    [[nodiscard]] Mark at(Cell cell) const;

    /// Where the mover may place a disc.
    [[nodiscard]] const Rows& moves() const { return moves_; }
    /// Where the seat could place a disc if it were its turn.
    [[nodiscard]] Rows moves_of(Seat seat) const;
    [[nodiscard]] bool can_place() const { return can_place_; }
    [[nodiscard]] bool over() const { return !can_place_ && moves_of(opponent(mover_)) == Rows{}; }
    /// The discs that the mover would turn from this empty cell.
    [[nodiscard]] std::vector<Cell> flips(Cell cell) const;

    /// `cell` must be among moves().
    void place(Cell cell);
    void give_turn_to(Seat seat);
    /// Changes one cell, and turns nothing.
    void set(Cell cell, Mark mark);

    bool operator==(const Board&) const = default;

private:
    /// How many discs the mover would enclose from `cell` in one direction.
    [[nodiscard]] int enclosed(Cell cell, Cell step) const;

    std::array<Rows, 2> discs_{};
    Rows moves_{};
    std::array<int, 2> counts_{};
    int side_;
    Seat mover_ = 0;
    bool can_place_ = false;
};

}  // namespace parlour::reversi

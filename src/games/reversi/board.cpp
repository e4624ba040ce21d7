#include "games/reversi/board.h"

namespace parlour::reversi {
namespace {

/// The cells of a row that lie just beyond a run of `foe` which starts next to one of `own`.
Row beyond_runs_across(Row own, Row foe, int side) {
    // Adding a run's lowest bit to it carries through to the bit above.
    const Row above = foe + (own << 1 & foe);
    // Nothing carries downward, so there the runs double in length.
    Row runs = own >> 1 & foe;
    Row unbroken = foe;
    for (int length = 1; length < side; length *= 2) {
        runs |= runs >> length & unbroken;
        unbroken &= unbroken >> length;
    }
    return (above | runs >> 1) & ~foe;
}

/// The same for the three directions that lead from each row to the next one that it is given.
class Sweep {
public:
    Row beyond_runs(Row own, Row foe) {
        const Row beyond = straight_ | rightward_ << 1 | leftward_ >> 1;
        straight_ = (straight_ | own_before_) & foe;
        rightward_ = (rightward_ | own_before_) << 1 & foe;
        leftward_ = (leftward_ | own_before_) >> 1 & foe;
        own_before_ = own;
        return beyond;
    }

private:
    Row own_before_ = 0;
    // Where runs stand in the row before.
    Row straight_ = 0;
    Row rightward_ = 0;
    Row leftward_ = 0;
};

}  // namespace

Board::Board(int side) : side_(side) {
    const Cell centre{side / 2 - 1, side / 2 - 1};
    for (const Cell place : Size{2, 2}) {
        set(centre + place, place.x == place.y ? Mark::second : Mark::first);
    }
}

Mark Board::at(Cell cell) const {
    if (holds(discs_[0], cell)) return Mark::first;
    return holds(discs_[1], cell) ? Mark::second : Mark::none;
}

Rows Board::moves_of(Seat seat) const {
    const Rows& own = discs_[seat];
    const Rows& foe = discs_[opponent(seat)];
    Rows found{};
    Sweep downward;
    for (int y = 0; y < side_; ++y) {
        found[y] = downward.beyond_runs(own[y], foe[y]) | beyond_runs_across(own[y], foe[y], side_);
    }
    Sweep upward;
    for (int y = side_ - 1; y >= 0; --y) {
        found[y] = (found[y] | upward.beyond_runs(own[y], foe[y])) & empty_in_row(y);
    }
    return found;
}

int Board::enclosed(Cell cell, Cell step) const {
    int length = 0;
    for (cell = cell + step; holds(discs_[opponent(mover_)], cell); cell = cell + step) ++length;
    return holds(discs_[mover_], cell) ? length : 0;
}

std::vector<Cell> Board::flips(Cell cell) const {
    std::vector<Cell> cells;
    for (const Cell step : neighbour_offsets) {
        for (int away = enclosed(cell, step); away > 0; --away) cells.push_back(cell + step * away);
    }
    return cells;
}

void Board::place(Cell cell) {
    const Seat other = opponent(mover_);
    for (const Cell step : neighbour_offsets) {
        const int length = enclosed(cell, step);
        for (int away = 1; away <= length; ++away) {
            for (Rows& rows : discs_) toggle(rows, cell + step * away);
        }
        counts_[mover_] += length;
        counts_[other] -= length;
    }
    toggle(discs_[mover_], cell);
    ++counts_[mover_];
    give_turn_to(other);
}

void Board::give_turn_to(Seat seat) {
    mover_ = seat;
    moves_ = moves_of(seat);
    Row any = 0;
    for (int y = 0; y < side_; ++y) any |= moves_[y];
    can_place_ = any != 0;
}

void Board::set(Cell cell, Mark mark) {
    for (const Seat seat : {0, 1}) {
        const bool wanted = mark == mark_of(seat);
        if (holds(discs_[seat], cell) == wanted) continue;
        toggle(discs_[seat], cell);
        counts_[seat] += wanted ? 1 : -1;
    }
    give_turn_to(mover_);
}

}  // namespace parlour::reversi

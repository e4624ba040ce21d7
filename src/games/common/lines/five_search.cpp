#include "games/common/lines/five_search.h"

namespace parlour {
namespace {

constexpr Weights extending{2, 12, 30};
constexpr Weights blocking{2, 9, 24};
// A beginner stays near the other side's marks, but sees no more danger in three than in two.
constexpr Weights eager_extending{4, 10, 22};
constexpr Weights careless_blocking{3, 4, 0};
/// Not so far above other moves that it cannot be missed in the heat of an attack.
constexpr int blocking_a_four = 95;

constexpr int cells_noticed = 8;

int appeal(Tally own, Tally theirs) {
    return eager_extending.of(own) + careless_blocking.of(theirs) +
           (theirs[4] > 0 ? blocking_a_four : 0);
}

}  // namespace

template <class Rate>
FiveSearchBoard::Moves FiveSearchBoard::best_cells(int most, Rate rate) const {
    Shortlist best(most);
    for (int cell = 0; cell < threats_.area(); ++cell) {
        const Tally own = threats_.through(mover(), cell);
        const Tally theirs = threats_.through(waiting(), cell);
        if ((own.empty() && theirs.empty()) || !threats_.is_empty(cell)) continue;
        best.offer(cell, rate(own, theirs));
    }
    if (!best.moves().empty()) return best.moves();
    // With no line to play for, any cell will do.
    for (int cell = 0; cell < threats_.area(); ++cell) {
        if (threats_.is_empty(cell)) best.offer(cell, 1);
    }
    return best.moves();
}

FiveSearchBoard::Moves FiveSearchBoard::moves() const {
    if (threats_.mark_count() == 0) return opening_moves();
    if (threats_.is_one_short(mover())) {
        return best_cells(1, [](Tally own, Tally /*theirs*/) { return own[4]; });
    }
    if (!is_quiet()) return best_cells(1, [](Tally /*own*/, Tally theirs) { return theirs[4]; });
    // Against a fork there is time only to block it, or to make a four.
    const bool pressed = threats_.can_fork(waiting());
    return best_cells(Shortlist::capacity, [pressed](Tally own, Tally theirs) {
        if (pressed && own[3] == 0 && theirs[3] == 0) return 0;
        return extending.of(own) + blocking.of(theirs);
    });
}

FiveSearchBoard::Moves FiveSearchBoard::opening_moves() const {
    const Size size = threats_.marks().size();
    const Cell middle{size.width / 2, size.height / 2};
    Moves cells;
    cells.push_back(size.index(middle));
    for (const Cell way : neighbour_offsets) cells.push_back(size.index(middle + way));
    return cells;
}

std::vector<search::Rated<FiveSearchBoard::Move>> FiveSearchBoard::impulses() const {
    const bool obvious = threats_.mark_count() == 0 || threats_.is_one_short(mover());
    std::vector<search::Rated<Move>> rated;
    for (const Move cell : obvious ? moves() : best_cells(cells_noticed, appeal)) {
        rated.push_back(
            {cell, appeal(threats_.through(mover(), cell), threats_.through(waiting(), cell))});
    }
    return rated;
}

}  // namespace parlour

#pragma once

#include "games/common/lines/line_search.h"

namespace parlour {

/// Which moves are worth a look where a mark may go on any empty cell, and five in a row win.
/// A move is a cell, by Size::index().
class FiveSearchBoard : public LineSearchBoard {
public:
    [[nodiscard]] bool is_quiet() const { return !threats_.is_one_short(waiting()); }
    [[nodiscard]] Moves moves() const;
    [[nodiscard]] std::vector<search::Rated<Move>> impulses() const;

    Undo make(Move cell) {
        place(cell);
        return {};
    }
    void unmake(Move cell, Undo /*undo*/) { lift(cell); }

protected:
    using LineSearchBoard::LineSearchBoard;

private:
    [[nodiscard]] Moves opening_moves() const;
    /// The best `most` empty cells by `rate`, which gets the mover's tally and the other seat's.
    template <class Rate>
    [[nodiscard]] Moves best_cells(int most, Rate rate) const;
};

}  // namespace parlour

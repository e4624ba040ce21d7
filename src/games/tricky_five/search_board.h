#pragma once

#include "games/common/lines/five_search.h"
#include "games/tricky_five/erasures.h"
#include "games/tricky_five/rules.h"

namespace parlour::tricky_five {

/// Tricky five as the search sees it.
class SearchBoard : public FiveSearchBoard {
public:
    using Event = Erasure;

    /// The game must not be over.
    explicit SearchBoard(const MarkBoard& board);

    [[nodiscard]] std::optional<search::Value> result() const;
    [[nodiscard]] search::Value evaluate() const;
    [[nodiscard]] Moves moves() const;

    [[nodiscard]] Erasures chances_after(Move cell) const;
    void apply(const Erasure& erasure);
    void revert(const Erasure& erasure);

private:
    /// How many marks the seat loses by a mark on this cell.
    [[nodiscard]] int cost_of(Seat seat, Move cell) const;
};

}  // namespace parlour::tricky_five

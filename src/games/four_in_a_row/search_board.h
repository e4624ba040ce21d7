#pragma once

#include "games/common/lines/line_search.h"
#include "games/four_in_a_row/rules.h"

namespace parlour::four_in_a_row {

/// Four in a row as the search sees it. A move is a Column.
class SearchBoard : public LineSearchBoard {
public:
    /// One bit a column, from the left.
    using Columns = std::uint32_t;
    /// What the next mark in each column would do.
    struct Tops {
        Columns open = 0;
        Columns winning = 0;
        Columns blocking = 0;  ///< The other seat would win there.
        Columns fatal = 0;     ///< The other seat would win just above.
    };
    using Undo = Tops;

    /// The game must not be over.
    explicit SearchBoard(const Position& position);

    [[nodiscard]] std::optional<search::Value> result() const;
    [[nodiscard]] search::Value evaluate() const;
    [[nodiscard]] bool is_quiet() const { return tops_.blocking == 0; }
    [[nodiscard]] Moves moves() const;
    [[nodiscard]] std::vector<search::Rated<Move>> impulses() const;
    Undo make(Column column);
    void unmake(Column column, const Undo& before);

private:
    /// The column must have room.
    [[nodiscard]] int landing(Column column) const {
        return size_.index({column, room_[column] - 1});
    }
    [[nodiscard]] Tops survey() const;
    /// The columns that do not lose at once, unless the mover wins first.
    [[nodiscard]] Columns safe_columns() const;
    /// How much nearer the middle the column is than the ones at the edges.
    [[nodiscard]] int centrality(Column column) const {
        return std::min(column, size_.width - 1 - column);
    }
    /// What the cells that would win, higher up in the column, are worth to the mover.
    [[nodiscard]] search::Value threats_in(Column column) const;

    Size size_;
    std::array<int, longest_side> room_{};
    Tops tops_;
    Seat last_seat_ = 0;  ///< Who would fill the rack. An edit may have changed that.
};

}  // namespace parlour::four_in_a_row

#pragma once

#include "core/fixed_list.h"
#include "games/reversi/board.h"
#include "search/value.h"

namespace parlour::reversi {

/// Reversi as the search sees it: which moves to try first, and what an ending is worth.
class SearchBoard {
public:
    /// A cell's number, or `pass`.
    using Move = std::int16_t;
    using Moves = FixedList<Move, largest_side * largest_side>;
    using Undo = Board;
    static constexpr Move pass = -1;

    explicit SearchBoard(const Board& board) : board_(board) {}

    /// Empty for a pass.
    [[nodiscard]] static std::optional<Cell> cell_of(Move move);

    [[nodiscard]] Seat mover() const { return board_.mover(); }
    [[nodiscard]] std::uint64_t hash() const;
    [[nodiscard]] std::optional<search::Value> result() const;
    [[nodiscard]] search::Value evaluate() const;
    [[nodiscard]] bool is_quiet() const { return board_.can_place(); }
    [[nodiscard]] Moves moves() const;
    [[nodiscard]] std::vector<search::Rated<Move>> impulses() const;
    Undo make(Move move);
    void unmake(Move /*move*/, const Undo& undo) { board_ = undo; }

private:
    Board board_;
};

}  // namespace parlour::reversi

#pragma once

#include "games/morris/engine/evaluation.h"
#include "games/morris/rules.h"

namespace parlour::morris {

/// Morris as the shared search sees it, for the levels below the top one.
class SearchBoard {
public:
    using Move = morris::Move;
    struct Undo {
        Board board;
        std::size_t trail_start;
    };

    explicit SearchBoard(const Position& position)
        : board_(position.board()), keys_(position.trail()) {}

    [[nodiscard]] Seat mover() const { return board_.mover(); }
    [[nodiscard]] std::uint64_t hash() const { return mix(board_.key()); }
    [[nodiscard]] std::optional<search::Value> result() const;
    [[nodiscard]] search::Value evaluate() const { return morris::evaluate(board_); }
    [[nodiscard]] bool is_quiet() const { return !board_.removal_due(); }
    [[nodiscard]] Moves moves() const;
    [[nodiscard]] std::vector<search::Rated<Move>> impulses() const;
    Undo make(Move move);
    void unmake(Move move, const Undo& undo);

private:
    Board board_;
    /// The trail is the part from trail_start_ on; what a removal cuts off stays for unmake().
    std::vector<Board::Key> keys_;
    std::size_t trail_start_ = 0;
};

}  // namespace parlour::morris

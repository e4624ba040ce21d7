#pragma once

#include "core/fixed_list.h"
#include "games/quixo/rules.h"
#include "search/value.h"

namespace parlour::quixo {

/// Quixo as the search sees it. Teams alternate, so four seats are two sides as well.
class SearchBoard {
public:
    struct Move {
        std::int8_t push;  ///< Its place in Tray::pushes(), or -1 for a pass.
        bool dot_to_partner;

        bool operator==(const Move&) const = default;
    };
    /// The largest board has 44 pushes, and the dot can point two ways.
    using Moves = FixedList<Move, 2 * 44>;
    using Undo = Board;

    explicit SearchBoard(const Board& board) : board_(board) {}

    [[nodiscard]] Position::Action action_of(Move move) const;

    [[nodiscard]] Seat mover() const { return team_of(board_.mover()); }
    [[nodiscard]] std::uint64_t hash() const;
    [[nodiscard]] std::optional<search::Value> result() const;
    [[nodiscard]] search::Value evaluate() const;
    [[nodiscard]] static bool is_quiet() { return true; }
    [[nodiscard]] Moves moves() const;
    [[nodiscard]] std::vector<search::Rated<Move>> impulses() const;
    Undo make(Move move);
    void unmake(Move /*move*/, const Undo& undo) { board_ = undo; }

private:
    [[nodiscard]] Board after(Move move) const;

    Board board_;
};

}  // namespace parlour::quixo

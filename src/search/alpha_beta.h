#pragma once

#include <algorithm>
#include <concepts>
#include <optional>

#include "core/seat.h"
#include "search/thinking.h"
#include "search/transposition_table.h"

namespace parlour::search {

/// A board for two sides with nothing hidden. Turns need not alternate.
template <class B>
concept Searchable = requires(B board, const B& fixed, B::Move move, B::Undo undo) {
    { fixed.mover() } -> std::same_as<Seat>;
    // Well mixed in its low bits, and covering whose turn it is.
    { fixed.hash() } -> std::same_as<std::uint64_t>;
    // Set once the game is over: win, 0 or -win for mover(), or a certain win or loss in n plies.
    { fixed.result() } -> std::same_as<std::optional<Value>>;
    { fixed.evaluate() } -> std::same_as<Value>;
    // False while evaluate() would mislead. Such a position is searched beyond the depth limit.
    { fixed.is_quiet() } -> std::same_as<bool>;
    // The moves worth trying, likeliest first, and at least one in any game that is not over.
    { *fixed.moves().begin() } -> std::convertible_to<typename B::Move>;
    { board.make(move) } -> std::same_as<typename B::Undo>;
    board.unmake(move, undo);
};

template <class Move>
struct Line {
    Move move{};
    Value value = 0;
    int depth = 0;  ///< The deepest search that was finished.
};

/// Iteratively deepened principal-variation search (Marsland and Campbell, 1982).
template <Searchable Board>
class AlphaBeta {
public:
    using Move = Board::Move;

    AlphaBeta(Board& board, Thinking& thinking, int log2_table_entries)
        : board_(board), thinking_(thinking), table_(log2_table_entries) {}

    /// The best of `candidates` that `max_depth` and the budget can find; of equals, the earliest.
    /// There must be at least one. The board is left as it was.
    template <class Moves>
    Line<Move> best(Moves candidates, int max_depth) {
        Line<Move> line{.move = *candidates.begin()};
        for (int depth = 1; depth <= std::min(max_depth, max_plies); ++depth) {
            const auto found = best_at(candidates, depth);
            // When all is lost, the move that held out at the last depth sets the hardest problem.
            const bool lost = found && found->value < -max_estimate && depth > 1;
            if (found) line = {lost ? line.move : found->move, found->value, line.depth};
            if (thinking_.exhausted()) break;
            line.depth = depth;
            if (is_decided(line.value)) break;
            try_first(candidates, line.move);
        }
        return line;
    }

    /// The value of one move for the seat that makes it. Meaningless once the budget is spent.
    Value value_of(Move move, int depth) { return after(move, depth, 0, -win, win); }

private:
    template <class Moves>
    static void try_first(Moves& moves, Move move) {
        const auto found = std::find(moves.begin(), moves.end(), move);
        if (found != moves.end()) std::rotate(moves.begin(), found, found + 1);
    }

    /// A search that is cut short still counts, since it began with the best move so far.
    template <class Moves>
    std::optional<Line<Move>> best_at(const Moves& candidates, int depth) {
        std::optional<Line<Move>> found;
        for (const Move move : candidates) {
            const Value value =
                found ? scout(move, depth, 0, found->value, win) : after(move, depth, 0, -win, win);
            if (thinking_.exhausted()) break;
            if (!found || value > found->value) found = {move, value};
        }
        return found;
    }

    Value after(Move move, int depth, int ply, Value alpha, Value beta) {
        const Seat mover = board_.mover();
        const auto undo = board_.make(move);
        const Value value = board_.mover() == mover ? search(depth - 1, ply + 1, alpha, beta)
                                                    : -search(depth - 1, ply + 1, -beta, -alpha);
        board_.unmake(move, undo);
        return value;
    }

    /// Proves cheaply that a later move is no better, and searches it fully only if that fails.
    Value scout(Move move, int depth, int ply, Value alpha, Value beta) {
        const Value value = after(move, depth, ply, alpha, alpha + 1);
        return value > alpha && value < beta ? after(move, depth, ply, alpha, beta) : value;
    }

    Value search(int depth, int ply, Value alpha, Value beta) {
        if (!thinking_.spend()) return 0;
        if (const auto result = board_.result()) {
            if (!is_decided(*result)) return *result;
            return *result > 0 ? *result - ply : *result + ply;
        }
        if (ply >= max_plies || (depth <= 0 && board_.is_quiet())) return board_.evaluate();
        depth = std::max(depth, 0);

        const auto* known = table_.find(board_.hash());
        if (known && known->depth >= depth) {
            const Value value = known->value_at(ply);
            if (known->bound == Bound::exact ||
                (known->bound == Bound::at_least && value >= beta) ||
                (known->bound == Bound::at_most && value <= alpha)) {
                return value;
            }
        }
        auto moves = board_.moves();
        if (known) try_first(moves, known->best);
        return search_moves(moves, depth, ply, alpha, beta);
    }

    template <class Moves>
    Value search_moves(const Moves& moves, int depth, int ply, Value alpha, Value beta) {
        std::optional<Line<Move>> found;
        Bound bound = Bound::at_most;
        for (const Move move : moves) {
            const Value value =
                found ? scout(move, depth, ply, alpha, beta) : after(move, depth, ply, alpha, beta);
            if (thinking_.exhausted()) return 0;
            if (!found || value > found->value) found = {move, value};
            if (value <= alpha) continue;
            alpha = value;
            bound = value >= beta ? Bound::at_least : Bound::exact;
            if (bound == Bound::at_least) break;
        }
        table_.store(board_.hash(), found.value().move, found->value, bound, depth, ply);
        return found->value;
    }

    Board& board_;
    Thinking& thinking_;
    TranspositionTable<Move> table_;
};

}  // namespace parlour::search

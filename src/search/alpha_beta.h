#pragma once

#include <algorithm>
#include <concepts>
#include <optional>
#include <vector>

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

/// For a board so large that one node takes as long as several should; see Thinking::spend().
template <class B>
concept HasDearNodes = requires(const B& board) {
    { board.node_cost() } -> std::same_as<int>;
};

template <class Move>
struct Line {
    Move move{};
    Value value = 0;
    int depth = 0;  ///< The deepest search that was finished.
};

/// How far a search looks, in turns. A turn of several moves counts once, and a forced move is
/// free.
struct Depths {
    int sure = 0;  ///< Finished whatever the budget says, so keep it small.
    int most = max_plies;
};

template <class Moves>
void try_first(Moves& moves, auto place) {
    if (place != moves.end()) std::rotate(moves.begin(), place, place + 1);
}

[[nodiscard]] inline Value with_bonus(Value value, Value bonus) {
    return is_decided(value) ? value : std::clamp(value + bonus, -max_estimate, max_estimate);
}

/// A board's result, as seen from `plies` earlier.
[[nodiscard]] inline Value delayed(Value result, int plies) {
    if (!is_decided(result)) return result;
    return result > 0 ? result - plies : result + plies;
}

/// Iteratively deepened principal-variation search (Marsland and Campbell, 1982).
template <Searchable Board>
class AlphaBeta {
public:
    using Move = Board::Move;

    AlphaBeta(Board& board, Thinking& thinking, TranspositionTable<Move>& table)
        : board_(board), thinking_(thinking), table_(table) {}

    /// The best of `candidates` that `depths` and the budget can find; of equals, the earliest.
    /// There must be at least one. A candidate's rating is added to its value, unless that is a
    /// certain win or loss. The board is left as it was.
    Line<Move> best(std::vector<Rated<Move>> candidates, Depths depths) {
        Line<Move> line{.move = candidates.front().move};
        for (int depth = 1; depth <= depths.most; ++depth) {
            unstoppable_ = depth <= depths.sure;
            if (const auto found = best_at(candidates, depth)) {
                // When all is lost, the move that held out at the last depth sets the hardest
                // problem.
                const bool hold_out = found->value < -max_estimate && depth > 1 && !unstoppable_;
                if (!hold_out) line.move = found->move;
                line.value = found->value;
            }
            if (stopped()) break;
            line.depth = depth;
            if (is_decided(line.value)) break;
            try_first(candidates, std::ranges::find(candidates, line.move, &Rated<Move>::move));
        }
        return line;
    }

private:
    /// Where in the tree a move is tried.
    struct Node {
        int depth;
        int ply = 0;
        bool forced = false;
    };

    [[nodiscard]] bool stopped() const { return !unstoppable_ && thinking_.exhausted(); }

    /// A search that is cut short still counts, since it began with the best move so far.
    std::optional<Rated<Move>> best_at(const std::vector<Rated<Move>>& candidates, int depth) {
        std::optional<Rated<Move>> found;
        for (const auto& [move, bonus] : candidates) {
            const Value to_beat = found ? with_bonus(found->value, -bonus) : -win;
            const Value value =
                found ? scout(move, {depth}, to_beat, win) : after(move, {depth}, -win, win);
            if (stopped()) break;
            if (!found || value > to_beat) found = {move, with_bonus(value, bonus)};
        }
        return found;
    }

    Value after(Move move, Node node, Value alpha, Value beta) {
        const Seat mover = board_.mover();
        const auto undo = board_.make(move);
        const bool same_turn = board_.mover() == mover;
        const int depth = same_turn || node.forced ? node.depth : node.depth - 1;
        const Value value = same_turn ? search(depth, node.ply + 1, alpha, beta)
                                      : -search(depth, node.ply + 1, -beta, -alpha);
        board_.unmake(move, undo);
        return value;
    }

    /// Proves cheaply that a later move is no better, and searches it fully only if that fails.
    Value scout(Move move, Node node, Value alpha, Value beta) {
        const Value value = after(move, node, alpha, alpha + 1);
        return value > alpha && value < beta ? after(move, node, alpha, beta) : value;
    }

    Value search(int depth, int ply, Value alpha, Value beta) {
        if (stopped()) return 0;
        if constexpr (HasDearNodes<Board>) {
            thinking_.spend(board_.node_cost());
        } else {
            thinking_.spend();
        }
        if (const auto result = board_.result()) return delayed(*result, ply);
        if (ply >= max_plies || (depth <= 0 && board_.is_quiet())) return board_.evaluate();
        depth = std::max(depth, 0);

        const auto known = table_.find(board_.hash());
        if (known && known->settles(depth, ply, alpha, beta)) return known->value_at(ply);
        auto moves = board_.moves();
        if (known) try_first(moves, std::ranges::find(moves, known->best));
        return search_moves(moves, depth, ply, alpha, beta);
    }

    template <class Moves>
    Value search_moves(const Moves& moves, int depth, int ply, Value alpha, Value beta) {
        const Node node{depth, ply, std::size(moves) == 1};
        std::optional<Rated<Move>> found;
        Bound bound = Bound::at_most;
        for (const Move move : moves) {
            const Value value =
                found ? scout(move, node, alpha, beta) : after(move, node, alpha, beta);
            if (stopped()) return 0;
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
    TranspositionTable<Move>& table_;
    bool unstoppable_ = false;
};

}  // namespace parlour::search

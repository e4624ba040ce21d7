#include "games/morris/engine/deep_search.h"

#include <algorithm>

#include "games/morris/engine/endings.h"
#include "games/morris/engine/evaluation.h"
#include "games/morris/engine/memory.h"
#include "search/levels.h"

namespace parlour::morris {
namespace {

using search::Bound;
using search::Rated;
using search::Value;

/// Each first move seems better by up to this much, so that no two games are alike.
constexpr Value noise = 3;
/// More than a millisecond of search can fill.
constexpr std::size_t memory_per_millisecond = 32 << 10;
constexpr int deepest = 60;

// The order of moves. Below these, it goes by how often each has refuted another.
constexpr int remembered_first = 1 << 30;
constexpr int closing_first = 1 << 29;
constexpr int blocking_first = 1 << 28;
constexpr int most_history = 1 << 14;

/// So near the horizon, a lead of the margin for each turn left is taken to hold.
constexpr int futile_depth = 4;
constexpr Value futility_margin = 60;

/// The turns by which to cut short the search of a quiet move that comes late in the order.
int reduction(int depth, int tried) {
    if (depth < 3 || tried < 2) return 0;
    return depth >= 6 && tried >= 6 ? 2 : 1;
}

/// One thread's principal-variation search. Depths and plies count turns: a removal is free.
class Searcher {
public:
    Searcher(const Position& position, Memory& memory, Thinking& thinking)
        : root_(position.board()),
          keys_(position.trail()),
          played_(keys_.size()),
          memory_(memory),
          thinking_(thinking) {}

    /// A move's rating is added to its value, unless that is a certain win or loss.
    Rated<Move> deepen(std::vector<Rated<Move>> moves, int first_depth) {
        Rated<Move> best{moves.front().move, 0};
        const int last_depth = is_three_against_three(root_) ? 1 : deepest;
        for (int depth = first_depth; depth <= last_depth; ++depth) {
            unstoppable_ = depth <= search::turn_and_reply;
            if (const auto found = best_at(moves, depth)) {
                // When all is lost, the move that held out longest sets the hardest problem.
                const bool hold_out = found->value < -search::max_estimate && !unstoppable_;
                best = {hold_out ? best.move : found->move, found->value};
            }
            if (stopped() || search::win - std::abs(best.value) <= depth) break;
            search::try_first(moves, std::ranges::find(moves, best.move, &Rated<Move>::move));
        }
        return best;
    }

private:
    struct Node {
        int depth;
        int ply = 0;
        std::size_t trail_start = 0;  ///< In keys_: the first board since the last removal.
    };
    using RatedMoves = FixedList<Rated<Move>, most_moves>;

    [[nodiscard]] bool stopped() const { return !unstoppable_ && thinking_.exhausted(); }

    std::optional<Rated<Move>> best_at(const std::vector<Rated<Move>>& moves, int depth) {
        std::optional<Rated<Move>> found;
        for (const auto& [move, bonus] : moves) {
            const Value alpha = found ? search::with_bonus(found->value, -bonus) : -search::win;
            const Value value = found ? scout(root_, move, {depth}, 0, alpha, search::win)
                                      : after(root_, move, {depth}, alpha, search::win);
            if (stopped()) break;
            if (!found || value > alpha) found = {move, search::with_bonus(value, bonus)};
        }
        return found;
    }

    Value after(Board board, Move move, Node node, Value alpha, Value beta) {
        board.play(move);
        if (board.removal_due()) return search(board, node, alpha, beta);
        if (move.kind == Move::Kind::remove) node.trail_start = keys_.size();
        --node.depth;
        ++node.ply;
        thinking_.spend();
        if (const auto known = result(board, node)) return -search::delayed(*known, node.ply);
        if (node.depth <= 0 || node.ply >= search::max_plies) return -evaluate(board);

        if (board.is_settled()) keys_.push_back(board.key());
        const Value value = -search(board, node, -beta, -alpha);
        if (board.is_settled()) keys_.pop_back();
        return value;
    }

    [[nodiscard]] std::optional<Value> result(const Board& board, Node node) const {
        if (board.men_left(board.mover()) < fewest_men) return -search::win;
        if (is_three_against_three(board)) return ending_value(board);
        if (!board.variant().blocked_passes && board.is_blocked()) return -search::win;
        if (!board.is_settled()) return std::nullopt;
        return is_drawn(board.key(), node.trail_start) ? std::optional(0) : std::nullopt;
    }

    /// A board that comes round within the search is a draw at once: it can be brought round again.
    [[nodiscard]] bool is_drawn(Board::Key key, std::size_t trail_start) const {
        int times = 1;
        for (std::size_t index = trail_start; index < keys_.size(); ++index) {
            if (keys_[index] == key && (index + 1 >= played_ || ++times == 3)) return true;
        }
        return keys_.size() - trail_start >= most_idle_moves;
    }

    /// Proves cheaply that a later move is no better, and searches it fully only if that fails.
    Value scout(const Board& board, Move move, Node node, int cut, Value alpha, Value beta) {
        Value value =
            after(board, move, {node.depth - cut, node.ply, node.trail_start}, alpha, alpha + 1);
        if (value > alpha && cut > 0) value = after(board, move, node, alpha, alpha + 1);
        return value > alpha && value < beta ? after(board, move, node, alpha, beta) : value;
    }

    Value search(const Board& board, Node node, Value alpha, Value beta) {
        if (stopped()) return 0;
        const auto known = memory_.find(board.key());
        if (known && known->depth >= node.depth) {
            const Value value = search::delayed(known->value, node.ply);
            if (known->bound != (value >= beta ? Bound::at_most : Bound::at_least) &&
                (known->bound == Bound::exact || value >= beta || value <= alpha)) {
                return value;
            }
        }
        if (node.depth <= futile_depth && beta == alpha + 1 && !search::is_decided(beta) &&
            !board.removal_due()) {
            const Value least = evaluate(board) - futility_margin * node.depth;
            if (least >= beta) return least;
        }
        return search_moves(board, rated_moves(board, known), node, alpha, beta);
    }

    Value search_moves(const Board& board, RatedMoves moves, Node node, Value alpha, Value beta) {
        Node next = node;
        if (moves.size() == 1 && !board.removal_due()) ++next.depth;  // A forced move is free.
        Rated<Move> best{moves[0].move, -search::win};
        Bound bound = Bound::at_most;
        for (int tried = 0; tried < moves.size() && bound != Bound::at_least; ++tried) {
            std::swap(moves[tried], *std::ranges::max_element(moves.begin() + tried, moves.end(),
                                                              {}, &Rated<Move>::value));
            const auto [move, urgency] = moves[tried];
            const int cut = urgency < blocking_first ? reduction(node.depth, tried) : 0;
            const Value value = tried == 0 ? after(board, move, next, alpha, beta)
                                           : scout(board, move, next, cut, alpha, beta);
            if (stopped()) return 0;
            if (value > best.value) best = {move, value};
            if (value > alpha) bound = value >= beta ? Bound::at_least : Bound::exact;
            alpha = std::max(alpha, value);
            learn(board, move, (value >= beta ? 1 : -1) * node.depth * node.depth);
        }
        memory_.store(
            board.key(),
            {static_cast<std::int16_t>(search::delayed(best.value, -node.ply)),
             static_cast<std::int8_t>(node.depth), bound, best.move.from, best.move.point});
        return best.value;
    }

    RatedMoves rated_moves(const Board& board, const std::optional<Memory::Entry>& known) {
        const Seat other = opponent(board.mover());
        const Points closings =
            board.removal_due() ? Points{} : closing_points(board, board.mover());
        const Points threats = closing_points(board, other);
        const Points urgent = board.removal_due() ? in_mills(board.men(other) | threats) : threats;
        RatedMoves rated;
        for (const Move move : board.moves()) {
            int urgency = history_of(board, move) + most_history;
            if (urgent.contains(move.point)) urgency += blocking_first;
            if (closings.contains(move.point) && board.closes_mill(move)) urgency += closing_first;
            if (known && known->from == move.from && known->point == move.point)
                urgency += remembered_first;
            rated.push_back({move, urgency});
        }
        return rated;
    }

    int& history_of(const Board& board, Move move) {
        auto& rows = history_[board.mover()];
        if (move.kind == Move::Kind::shift) return rows[move.from][move.point];
        // A placement and a removal have no `from`, so they take the two rows beyond the points.
        return rows[point_count + (move.kind == Move::Kind::remove ? 1 : 0)][move.point];
    }

    /// Old lessons fade, which also keeps the sum within most_history.
    void learn(const Board& board, Move move, int merit) {
        int& history = history_of(board, move);
        history += merit - history * std::abs(merit) / most_history;
    }

    Board root_;
    std::vector<Board::Key> keys_;  ///< Of the settled boards on the way here.
    std::size_t played_;            ///< How many of them the game itself has seen.
    Memory& memory_;
    Thinking& thinking_;
    std::array<std::array<std::array<int, point_count>, point_count + 2>, 2> history_{};
    bool unstoppable_ = false;
};

}  // namespace

Move best_move(const Position& position, Thinking& thinking) {
    std::vector<Rated<Move>> moves;
    for (const Move move : position.board().moves()) moves.push_back({move, 0});
    thinking.report_outlook(search::outlook_of(evaluate(position.board())));
    if (moves.size() == 1) return moves.front().move;
    thinking.random().shuffle(moves);
    search::add_noise(moves, noise, thinking.random());

    const Budget& budget = thinking.budget();
    Memory memory(
        std::min(budget.memory, memory_per_millisecond * budget.time.count() * thinking.threads()));
    Rated<Move> best{};
    // The helpers only fill the memory. Every other one runs a turn ahead, so they differ.
    thinking.together([&](Thinking& own, int number) {
        const Rated<Move> found = Searcher(position, memory, own).deepen(moves, 1 + number % 2);
        if (number == 0) best = found;
    });
    thinking.report_outlook(search::outlook_of(best.value));
    return best.move;
}

}  // namespace parlour::morris

#include "games/gomoku/engine/root_search.h"

#include "games/gomoku/engine/fours.h"
#include "games/gomoku/engine/tree_search.h"
#include "search/alpha_beta.h"

namespace parlour::gomoku {
namespace {

using search::is_decided;
using search::Value;
using search::with_bonus;
using Choice = search::Rated<Point>;

/// One thread's iterative deepening. Threads help each other only through the table.
class RootSearch {
public:
    RootSearch(SearchBoard& board, const Network& network, SharedTable& table, Thinking& thinking,
               Style style)
        : tree_(board, network, table, thinking, style.hunts_fours),
          thinking_(thinking),
          best_{no_point, tree_.evaluate()} {
        const auto known = table.find(board.hash());
        MoveOrder order = tree_.moves(known ? static_cast<Point>(known->move) : no_point);
        while (const auto move = order.next()) {
            if (std::ssize(moves_) == style.breadth) break;
            moves_.push_back({*move, thinking.random().between(0, style.noise)});
        }
        // Where no move stops every fork, it stops one.
        best_ = moves_.empty() ? Choice{board.find(board.waiting(), threat::fork), -search::win + 4}
                               : Choice{moves_.front().candidate.point, best_.value};
    }

    Choice deepen(int first_depth, int last_depth) {
        // A single move needs only a value.
        if (moves_.size() == 1) last_depth = std::min(last_depth, depth_for_outlook);
        for (int depth = first_depth; depth <= last_depth; ++depth) {
            if (thinking_.exhausted() || is_decided(best_.value)) break;
            aspire(depth);
        }
        return best_;
    }

private:
    static constexpr int depth_for_outlook = 4;
    static constexpr int first_depth_to_aspire = 4;

    struct Move {
        MoveOrder::Candidate candidate;
        Value bonus;
    };

    /// Tries a narrow window round the last value, and widens it until the value lies inside.
    void aspire(int depth) {
        const Point earlier = best_.move;
        Value margin = depth < first_depth_to_aspire ? 2 * search::win : aspiration;
        TreeSearch::Node node{depth * whole_move, std::max(best_.value - margin, -search::win),
                              std::min(best_.value + margin, search::win)};
        while (true) {
            const Value value = search_moves(node);
            if (thinking_.exhausted()) return;
            best_.value = value;
            if (is_decided(value) || (value > node.alpha && value < node.beta)) break;
            margin *= 2;
            if (value <= node.alpha) {
                node.alpha = std::max(value - margin, -search::win);
            } else {
                node.beta = std::min(value + margin, search::win);
            }
        }
        // When all is lost, the move that held out at the last depth sets the hardest problem.
        if (best_.value < -search::max_estimate && depth > 1) best_.move = earlier;
    }

    /// A search that is cut short still counts, since it began with the best move so far.
    Value search_moves(TreeSearch::Node node) {
        Value best = -search::win;
        for (int rank = 0; rank < std::ssize(moves_) && best < node.beta; ++rank) {
            Move& move = moves_[rank];
            const TreeSearch::Node fair{node.depth, with_bonus(node.alpha, -move.bonus),
                                        with_bonus(node.beta, -move.bonus)};
            const Value value = with_bonus(tree_.try_move(fair, move.candidate, rank), move.bonus);
            if (thinking_.exhausted()) break;
            // Even a move that falls below the window is better than one that is proved to lose.
            if (best < -search::max_estimate && !is_decided(value))
                best_.move = move.candidate.point;
            best = std::max(best, value);
            if (value <= node.alpha) continue;
            node.alpha = value;
            best_ = {move.candidate.point, value};
            move.candidate.doubt = 0;
            search::try_first(moves_, moves_.begin() + rank);
        }
        return best;
    }

    TreeSearch tree_;
    Thinking& thinking_;
    Choice best_;
    std::vector<Move> moves_;
};

/// A five, a block that comes too late, a fork, or a win by fours.
std::optional<Choice> outright(SearchBoard& board, Thinking& thinking, Style style) {
    const auto result = board.result();
    for (const Seat seat : {board.mover(), board.waiting()}) {
        const Point five = board.find(seat, threat::five);
        if (five == no_point) continue;
        if (!result) return std::nullopt;
        return Choice{five, *result};
    }
    const Point fork = board.find(board.mover(), threat::fork);
    if (fork != no_point) return Choice{fork, *result};
    return style.hunts_fours ? win_by_fours(board, thinking) : std::nullopt;
}

}  // namespace

Choice best_move(SearchBoard& board, const Network& network, SharedTable& table, Thinking& thinking,
                 Style style) {
    if (const auto choice = outright(board, thinking, style)) return *choice;
    table.grow_older();
    std::vector<SearchBoard> helpers_boards;
    for (int number = 1; number < thinking.threads(); ++number) helpers_boards.push_back(board);
    Choice best{};
    thinking.together([&](Thinking& own, int number) {
        RootSearch root(number == 0 ? board : helpers_boards[number - 1], network, table, own,
                        style);
        // Helpers that start out of step search other parts of the tree.
        const Choice found = root.deepen(1 + number % 2, style.depth);
        if (number == 0) best = found;
    });
    return best;
}

}  // namespace parlour::gomoku

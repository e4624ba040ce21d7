#include "games/gomoku/engine/tree_search.h"

#include "games/gomoku/engine/fours.h"
#include "search/alpha_beta.h"

namespace parlour::gomoku {
namespace {

using search::Bound;
using search::delayed;
using search::is_decided;
using search::Value;

bool is_lost(Value value) {
    return value < -search::max_estimate;
}

/// Whether an entry with this value makes a search needless. A proof holds at any depth.
bool settles(SharedTable::Entry entry, Value value, const TreeSearch::Node& node) {
    const bool floor = !entry.is(Bound::at_most);
    const bool ceiling = !entry.is(Bound::at_least);
    if (is_decided(value) && (value > 0 ? floor : ceiling)) return true;
    if (static_cast<int>(entry.depth) < node.depth) return false;
    if (node.is_principal() && node.depth > 0) return false;
    return (floor && ceiling) || (floor ? value >= node.beta : value <= node.alpha);
}

}  // namespace

TreeSearch::TreeSearch(SearchBoard& board, const Network& network, SharedTable& table,
                       Thinking& thinking, bool hunts_fours)
    : board_(board),
      evaluator_(board, network),
      table_(table),
      thinking_(thinking),
      hunts_fours_(hunts_fours) {}

Value TreeSearch::after(Point point, Node node) {
    table_.prefetch(board_.hash_after(point));
    board_.make(point);
    const Value value = -search({node.depth, -node.beta, -node.alpha, !node.expects_cut});
    evaluator_.retreat();
    board_.unmake();
    return value;
}

Value TreeSearch::try_move(const Node& node, MoveOrder::Candidate move, int rank) {
    const int depth = node.depth - (board_.is_pressed() ? cost_of_defence : cost_of_move);
    const Node full{depth, node.alpha, node.beta, node.expects_cut};
    if (rank == 0) return after(move.point, full);

    int saving = reduction(node.depth, rank, move.doubt);
    if (node.is_principal()) {
        saving = saving * 2 / 3;
    } else if (node.expects_cut) {
        saving += reduction_before_cut;
    }
    Value value = after(move.point, {depth - saving, node.alpha, node.alpha + 1});
    if (value > node.alpha && saving > 0 && depth > 0) {
        value = after(move.point, {depth, node.alpha, node.alpha + 1, node.expects_cut});
    }
    return value > node.alpha && value < node.beta ? after(move.point, full) : value;
}

Value TreeSearch::search(Node node) {
    if (!thinking_.spend()) return 0;
    const int ply = board_.ply();
    if (const auto result = board_.result()) return delayed(*result, ply);
    if (ply == SearchBoard::most_plies) return evaluate();
    if (board_.is_forced()) return after(board_.find(board_.waiting(), threat::five), node);

    const auto entry = table_.find(board_.hash());
    if (!entry) return search_unsettled(node, no_point, true);
    const Value value = delayed(static_cast<Value>(entry->value), ply);
    if (settles(*entry, value, node)) return value;
    return search_unsettled(node, static_cast<Point>(entry->move), entry->depth == 0);
}

Value TreeSearch::search_unsettled(Node node, Point hint, bool first_visit) {
    const Value estimate = evaluate();
    const bool is_leaf = node.depth <= 0;
    if (is_leaf && estimate >= node.beta) return estimate;
    if (hunts_fours_ && first_visit && board_.count(board_.mover(), SearchBoard::four) > 0) {
        if (auto win = win_by_fours(board_, thinking_)) {
            win->value = delayed(win->value, board_.ply());
            remember(*win, Bound::at_least, node.depth);
            return win->value;
        }
    }
    if (is_leaf) {
        remember({no_point, estimate}, Bound::exact, 0);
        return estimate;
    }
    return is_futile(node, estimate) ? estimate : search_moves(node, hint);
}

bool TreeSearch::is_futile(const Node& node, Value estimate) const {
    if (node.is_principal() || is_decided(node.beta)) return false;
    const Value risk = board_.is_pressed() ? risk_when_pressed : 0;
    return estimate - risk - safe_lead * node.depth / whole_move >= node.beta ||
           estimate + hopeless_lag * (node.depth + whole_move) / whole_move <= node.alpha;
}

Value TreeSearch::search_moves(Node node, Point hint) {
    // With no move to try, the mover cannot stop a fork.
    search::Rated<Point> best{no_point, delayed(-search::win + 4, board_.ply())};
    Bound bound = Bound::at_most;
    FixedList<Point, 16> failures;
    MoveOrder order = moves(hint);
    for (int rank = 0; const auto move = order.next(); ++rank) {
        // A loss is believed only when every move has been tried.
        if (!is_lost(best.value) && is_negligible(node.depth, rank, move->doubt)) break;
        const Value value = try_move(node, *move, rank);
        if (thinking_.exhausted()) return 0;
        best.value = std::max(best.value, value);
        if (value > node.alpha) {
            best.move = move->point;
            node.alpha = value;
            bound =
                value >= node.beta || value > search::max_estimate ? Bound::at_least : Bound::exact;
        }
        if (bound == Bound::at_least) {
            experience_.learn(board_, node.depth, best.move, failures);
            break;
        }
        if (!failures.full()) failures.push_back(move->point);
    }
    remember(best, bound, node.depth);
    return best.value;
}

void TreeSearch::remember(search::Rated<Point> best, Bound bound, int depth) {
    best.value = delayed(best.value, -board_.ply());
    table_.store(board_.hash(), best, bound, depth);
}

}  // namespace parlour::gomoku

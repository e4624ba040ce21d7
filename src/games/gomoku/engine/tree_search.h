#pragma once

#include "games/gomoku/engine/move_order.h"
#include "games/gomoku/engine/shared_table.h"
#include "search/thinking.h"

namespace parlour::gomoku {

/// One thread's principal-variation search below the root. Values are for the mover, and count the
/// way to a win from the root. Once the thinking is exhausted they mean nothing.
class TreeSearch {
public:
    using Value = search::Value;

    struct Node {
        int depth;  ///< In the units of whole_move.
        Value alpha;
        Value beta;
        bool expects_cut = false;

        /// Whether its exact value is wanted.
        [[nodiscard]] bool is_principal() const { return beta - alpha > 1; }
    };

    /// The board is changed, and put back, by each call.
    TreeSearch(SearchBoard& board, const Network& network, SharedTable& table, Thinking& thinking,
               bool hunts_fours);

    [[nodiscard]] Value evaluate() { return evaluator_.evaluate(); }
    /// The moves of the position that was last evaluated.
    [[nodiscard]] MoveOrder moves(Point first) const {
        return {board_, evaluator_, experience_, first};
    }
    /// The value of a move that has `rank` others before it.
    [[nodiscard]] Value try_move(const Node& node, MoveOrder::Candidate move, int rank);

private:
    [[nodiscard]] Value after(Point point, Node node);
    [[nodiscard]] Value search(Node node);
    [[nodiscard]] Value search_unsettled(Node node, Point hint, bool first_visit);
    [[nodiscard]] bool is_futile(const Node& node, Value estimate) const;
    [[nodiscard]] Value search_moves(Node node, Point hint);
    void remember(search::Rated<Point> best, search::Bound bound, int depth);

    SearchBoard& board_;
    Evaluator evaluator_;
    SharedTable& table_;
    Thinking& thinking_;
    bool hunts_fours_;
    Experience experience_;
};

}  // namespace parlour::gomoku

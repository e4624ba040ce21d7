#pragma once

#include <algorithm>

#include "games/gomoku/engine/evaluator.h"
#include "games/gomoku/engine/selectivity.h"

namespace parlour::gomoku {

/// Remembers which moves have lately refuted others, to add to the network's ratings.
class Experience {
public:
    /// What applies in one position.
    struct Advice {
        const int* history;
        Point killer;

        [[nodiscard]] int bonus(Point point) const {
            return (history[point] * highest_history_bonus >> history_bits) +
                   (point == killer ? killer_bonus : 0);
        }
    };

    Experience() { killers_.fill(no_point); }

    [[nodiscard]] Advice advice(const SearchBoard& board) const {
        return {history_[kind_of(board)].data(), killers_[board.ply()]};
    }

    /// `best` ended a search of this depth after `failures` had not.
    void learn(const SearchBoard& board, int depth, Point best, std::span<const Point> failures) {
        if (!board.is_pressed()) killers_[board.ply()] = best;
        const int weight = std::min(weight_by_depth * depth, full_history / 2);
        auto& history = history_[kind_of(board)];
        history[best] += weight - history[best] * weight / full_history;
        for (const Point point : failures) {
            history[point] -= weight + history[point] * weight / full_history;
        }
    }

private:
    static constexpr int history_bits = 12;
    static constexpr int full_history = 1 << history_bits;
    static constexpr int weight_by_depth = 16;

    [[nodiscard]] static int kind_of(const SearchBoard& board) {
        return 2 * board.mover() + (board.is_pressed() ? 1 : 0);
    }

    std::array<std::array<int, most_points>, 4> history_{};
    std::array<Point, SearchBoard::most_plies + 1> killers_;
};

/// Hands out a node's moves, likeliest first. It rates them only if the table's move has failed.
class MoveOrder {
public:
    struct Candidate {
        Point point;
        int doubt;  ///< How far it is rated below the best.
    };

    /// The position must have been evaluated. `first` may be any number up to no_point.
    MoveOrder(const SearchBoard& board, const Evaluator& evaluator, const Experience& experience,
              Point first)
        : board_(board),
          evaluator_(evaluator),
          experience_(experience),
          moves_(board.moves()),
          first_(moves_.contains(first) ? first : no_point) {}

    [[nodiscard]] std::optional<Candidate> next();

private:
    /// A move's rating, with its point in the low bits.
    using Key = int;

    void rate();
    void take_batch();

    const SearchBoard& board_;
    const Evaluator& evaluator_;
    const Experience& experience_;
    PointSet moves_;
    Point first_;
    bool first_given_ = false;
    bool rated_ = false;
    Key best_ = 0;
    Key best_waiting_ = 0;
    int waiting_count_ = 0;
    int batch_count_ = 0;
    std::array<Key, most_points> waiting_;
    std::array<Key, most_points> batch_;
};

}  // namespace parlour::gomoku

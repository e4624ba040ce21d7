#include "games/gomoku/engine/move_order.h"

#include <limits>

namespace parlour::gomoku {
namespace {

constexpr int point_bits = 10;
constexpr int point_mask = (1 << point_bits) - 1;
constexpr int lowest_key = std::numeric_limits<int>::min() / 2;
/// A batch holds the moves that are rated this close to its best.
constexpr int batch_spread = 3 << scale::rating << point_bits;

}  // namespace

std::optional<MoveOrder::Candidate> MoveOrder::next() {
    if (first_ != no_point && !first_given_) {
        first_given_ = true;
        return Candidate{first_, 0};
    }
    if (!rated_) rate();
    if (batch_count_ == 0) take_batch();
    if (batch_count_ == 0) return std::nullopt;
    // The best sinks to the end.
    Key best = batch_[0];
    --batch_count_;
    for (int index = 0; index < batch_count_; ++index) {
        const Key other = batch_[index + 1];
        batch_[index] = std::min(best, other);
        best = std::max(best, other);
    }
    const Point point = best & point_mask;
    if (point == first_) return next();
    return Candidate{point, (best_ >> point_bits) - (best >> point_bits)};
}

void MoveOrder::rate() {
    rated_ = true;
    const Experience::Advice advice = experience_.advice(board_);
    Key best = lowest_key;
    int count = 0;
    for (const auto [point, rating] : evaluator_.rate(moves_)) {
        const Key key = (rating + advice.bonus(point)) << point_bits | point;
        waiting_[count++] = key;
        best = std::max(best, key);
    }
    waiting_count_ = count;
    best_ = best_waiting_ = best;
}

/// Few moves are ever asked for, so it sets the best few aside and leaves the rest unsorted.
void MoveOrder::take_batch() {
    const Key least = best_waiting_ - batch_spread;
    Key best_left = lowest_key;
    int taken = 0;
    int left = 0;
    for (const Key key : std::span(waiting_).first(waiting_count_)) {
        const int is_taken = key >= least ? 1 : 0;
        batch_[taken] = waiting_[left] = key;
        taken += is_taken;
        left += 1 - is_taken;
        best_left = std::max(best_left, key + is_taken * lowest_key);
    }
    batch_count_ = taken;
    waiting_count_ = left;
    best_waiting_ = best_left;
}

}  // namespace parlour::gomoku

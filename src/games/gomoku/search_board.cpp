#include "games/gomoku/search_board.h"

namespace parlour::gomoku {
namespace {

using search::Rated;
using search::Value;

/// What a live window is worth with one, two and three stones in it.
struct Weights {
    Value one;
    Value two;
    Value three;

    template <class Count>
    [[nodiscard]] Value of(const Tally<Count>& tally) const {
        return one * tally[1] + two * tally[2] + three * tally[3];
    }
};

// In judging a position. The mover's lines count for more, since it can extend them first.
constexpr Weights movers_lines{1, 9, 36};
constexpr Weights waiting_lines{1, 7, 20};
// In choosing the points to look at.
constexpr Weights extending{2, 12, 30};
constexpr Weights blocking{2, 9, 24};
// A beginner stays near the other side's stones, but sees no more danger in three than in two.
constexpr Weights eager_extending{4, 10, 22};
constexpr Weights careless_blocking{3, 4, 0};
/// Not so far above other moves that it cannot be missed in the heat of an attack.
constexpr Value blocking_a_four = 95;

constexpr int points_noticed = 8;

std::uint64_t stone_key(Seat seat, int point) {
    return mix(2 * point + seat + 1);
}

}  // namespace

SearchBoard::SearchBoard(const Position& position)
    : size_(position.stones().size()),
      threats_(position),
      mover_(position.to_move().first()),
      empty_points_(static_cast<int>(std::ranges::count(position.stones().values(), Mark::none))) {}

std::optional<Value> SearchBoard::result() const {
    if (won_) return -search::win;
    if (empty_points_ == 0) return 0;
    if (threats_.has_four(mover_)) return search::win - 1;
    if (is_quiet() && threats_.can_fork(mover_)) return search::win - 3;
    return std::nullopt;
}

Value SearchBoard::evaluate() const {
    const Value lead = movers_lines.of(threats_.total(mover_)) -
                       waiting_lines.of(threats_.total(opponent(mover_)));
    return std::clamp(lead, -search::max_estimate, search::max_estimate);
}

template <class Rate>
SearchBoard::Moves SearchBoard::best_points(int most, Rate rate) const {
    // An insertion sort, since nearly every point fails to beat the last of the list.
    Moves points;
    FixedList<Value, most_moves> ratings;
    Value to_beat = 0;
    for (int point = 0; point < size_.area(); ++point) {
        const Value rating = rate(point);
        if (rating <= to_beat || !threats_.is_empty(point)) continue;
        points.truncate(most - 1);
        ratings.truncate(most - 1);
        points.push_back(point);
        ratings.push_back(rating);
        for (int at = points.size() - 1; at > 0 && ratings[at - 1] < rating; --at) {
            std::swap(points[at], points[at - 1]);
            std::swap(ratings[at], ratings[at - 1]);
        }
        if (points.size() == most) to_beat = ratings[most - 1];
    }
    // With no line left to play for, any point will do.
    if (points.empty()) {
        int point = 0;
        while (!threats_.is_empty(point)) ++point;
        points.push_back(point);
    }
    return points;
}

SearchBoard::Moves SearchBoard::moves() const {
    if (empty_points_ == size_.area()) return opening_moves();
    const Seat other = opponent(mover_);
    for (const Seat seat : {mover_, other}) {
        if (!threats_.has_four(seat)) continue;
        return best_points(1, [&](int point) { return threats_.wins_at(seat, point) ? 1 : 0; });
    }
    // Against a fork there is time only to block it, or to make a four.
    const bool pressed = threats_.can_fork(other);
    return best_points(most_moves, [&](int point) {
        const auto& own = threats_.through(mover_, point);
        const auto& theirs = threats_.through(other, point);
        if (pressed && own[3] == 0 && theirs[3] == 0) return 0;
        return extending.of(own) + blocking.of(theirs);
    });
}

SearchBoard::Moves SearchBoard::opening_moves() const {
    const Cell middle{size_.width / 2, size_.height / 2};
    Moves points;
    points.push_back(size_.index(middle));
    for (const Cell way : neighbour_offsets) points.push_back(size_.index(middle + way));
    return points;
}

std::vector<Rated<SearchBoard::Move>> SearchBoard::impulses() const {
    const Seat other = opponent(mover_);
    const auto appeal = [&](int point) {
        return eager_extending.of(threats_.through(mover_, point)) +
               careless_blocking.of(threats_.through(other, point)) +
               (threats_.wins_at(other, point) ? blocking_a_four : 0);
    };
    const bool obvious = empty_points_ == size_.area() || threats_.has_four(mover_);
    std::vector<Rated<Move>> rated;
    for (const Move point : obvious ? moves() : best_points(points_noticed, appeal)) {
        rated.push_back({point, appeal(point)});
    }
    return rated;
}

SearchBoard::Undo SearchBoard::make(Move point) {
    won_ = threats_.wins_at(mover_, point);
    threats_.put(mover_, point);
    hash_ ^= stone_key(mover_, point);
    --empty_points_;
    mover_ = opponent(mover_);
    return {};
}

void SearchBoard::unmake(Move point, Undo /*undo*/) {
    mover_ = opponent(mover_);
    ++empty_points_;
    hash_ ^= stone_key(mover_, point);
    threats_.take_back(mover_, point);
    won_ = false;
}

}  // namespace parlour::gomoku

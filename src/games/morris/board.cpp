#include "games/morris/board.h"

namespace parlour::morris {
namespace {

/// By point: the line across and the line down.
constexpr auto lines_through = [] {
    std::array<std::array<Points, 2>, point_count> table{};
    for (const Line& line : lines) {
        const bool across = point_cells[line.first].y == point_cells[line.last].y;
        for (const Point point : line.points) table[point][across ? 0 : 1] = line.points;
    }
    return table;
}();

}  // namespace

Points Board::removable() const {
    const Points enemies = men(opponent(mover_));
    const Points loose = enemies - in_mills(enemies);
    return variant_.mills_protected && !loose.empty() ? loose : enemies;
}

bool Board::is_blocked() const {
    if (removal_due_ || in_hand(mover_) > 0 || flies(mover_)) return false;
    return (next_to(men(mover_)) & vacant()).empty();
}

Board::Key Board::key() const {
    constexpr int hand_bits = 4;
    Key key = Key{men_[0].bits} << point_count | men_[1].bits;
    for (const int count : in_hand_) key = key << hand_bits | count;
    return key << 2 | mover_ << 1 | (removal_due_ ? 1 : 0);
}

Ending Board::ending(std::span<const Key> trail) const {
    if (removal_due_) return Ending::none;
    if (men_left(mover_) < fewest_men) return Ending::too_few_men;
    if (!variant_.blocked_passes && is_blocked()) return Ending::blocked;
    if (std::ranges::count(trail, key()) >= 3) return Ending::repetition;
    // The trail's first board stood before any of the idle moves.
    return std::ssize(trail) > most_idle_moves ? Ending::no_progress : Ending::none;
}

Moves Board::moves() const {
    Moves moves;
    if (removal_due_) {
        for (const Point man : removable()) moves.push_back(Move::remove(man));
    } else if (in_hand(mover_) > 0) {
        for (const Point to : vacant()) moves.push_back(Move::place(to));
    } else {
        for (const Point from : men(mover_)) {
            for (const Point to : destinations(from)) moves.push_back(Move::shift(from, to));
        }
    }
    if (moves.empty()) moves.push_back(Move::pass());
    return moves;
}

Points Board::men_after(Move move) const {
    const Points leaving = move.kind == Move::Kind::shift ? Points::of(move.from) : Points{};
    return (men(mover_) - leaving) | Points::of(move.point);
}

bool Board::closes_mill(Move move) const {
    const Points after = men_after(move);
    const auto& [across, down] = lines_through[move.point];
    return after.contains(across) || after.contains(down);
}

void Board::play(Move move) {
    const Seat other = opponent(mover_);
    if (move.kind == Move::Kind::remove) {
        men_[other] -= Points::of(move.point);
        --men_left_[other];
        removal_due_ = false;
    } else if (move.kind != Move::Kind::pass) {
        removal_due_ = closes_mill(move);
        men_[mover_] = men_after(move);
        if (move.kind == Move::Kind::place) --in_hand_[mover_];
    }
    if (!removal_due_) mover_ = other;
}

}  // namespace parlour::morris

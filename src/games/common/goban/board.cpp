#include "games/common/goban/board.h"

#include <algorithm>
#include <bitset>
#include <utility>

#include "core/fixed_list.h"
#include "games/common/goban/notation.h"

namespace parlour::goban {

Refusal Board::check(Cell point) const {
    if (stones_[point] != Mark::none) return say("{0} is already taken", point_name(point, size()));
    if (point == ko_) {
        return say("{0} would take the ko back at once; play elsewhere first",
                   point_name(point, size()));
    }
    if (is_suicide(point)) {
        return say("{0} would be suicide: the stone would have no liberty",
                   point_name(point, size()));
    }
    return allowed;
}

bool Board::breathes(Cell stone, Cell besides) const {
    if (count_adjacent(stones_, stone, Mark::none) > 1) return true;
    FixedList<int, largest_size * largest_size> group;
    std::bitset<largest_size * largest_size> seen;
    const auto& marks = stones_.values();
    const int side = size().width;
    const int taken = size().index(besides);
    const Mark own = stones_[stone];
    // The search ends at the first liberty, which as a rule is a step or two away.
    const auto is_liberty = [&](int index) {
        if (marks[index] == own && !seen[index]) {
            seen[index] = true;
            group.push_back(index);
        }
        return marks[index] == Mark::none && index != taken;
    };
    is_liberty(size().index(stone));
    for (int done = 0; done < group.size();) {
        const int index = group[done++];
        const int x = index % side;
        if ((x > 0 && is_liberty(index - 1)) || (x < side - 1 && is_liberty(index + 1)) ||
            (index >= side && is_liberty(index - side)) ||
            (index + side < side * side && is_liberty(index + side))) {
            return true;
        }
    }
    return false;
}

bool Board::is_suicide(Cell point) const {
    if (count_adjacent(stones_, point, Mark::none) > 0) return false;
    return std::ranges::none_of(adjacent_offsets, [&](Cell step) {
        const Cell next = point + step;
        // It lives by joining a group that has another liberty, or by taking one that has none.
        return stones_.contains(next) &&
               (stones_[next] == mark_of(mover_)) == breathes(next, point);
    });
}

void Board::add_captives(Cell point, std::vector<Cell>& taken) const {
    for (const Cell step : adjacent_offsets) {
        const Cell next = point + step;
        if (!stones_.contains(next) || stones_[next] != mark_of(opponent(mover_))) continue;
        if (breathes(next, point) || std::ranges::find(taken, next) != taken.end()) continue;
        const Block group = block_at(stones_, next);
        taken.insert(taken.end(), group.points.begin(), group.points.end());
    }
}

std::vector<Cell> Board::captives(Cell point) const {
    std::vector<Cell> taken;
    add_captives(point, taken);
    return taken;
}

void Board::play(Move move) {
    last_captured_.clear();
    if (move) add_captives(*move, last_captured_);
    const Seat seat = std::exchange(mover_, opponent(mover_));
    last_move_ = move;
    passes_ = move ? 0 : passes_ + 1;
    ko_.reset();
    if (!move) return;

    stones_[*move] = mark_of(seat);
    for (const Cell point : last_captured_) stones_[point] = Mark::none;
    prisoners_[seat] += static_cast<int>(last_captured_.size());
    if (last_captured_.size() == 1 && count_adjacent(stones_, *move, mark_of(seat)) == 0 &&
        count_adjacent(stones_, *move, Mark::none) == 1) {
        ko_ = last_captured_.front();
    }
}

void Board::take_if_suicide(Cell stone) {
    const Block group = block_at(stones_, stone);
    if (group.touching(stones_, Mark::none) > 0) return;
    for (const Cell point : group.points) stones_[point] = Mark::none;
    prisoners_[mover_] += static_cast<int>(group.points.size());
    last_move_.reset();
}

void Board::start_with(Seat seat) {
    mover_ = seat;
    passes_ = 0;
    ko_.reset();
    last_move_.reset();
    last_captured_.clear();
}

TextBoard Board::text_board() const {
    TextBoard text{
        .rows = text_rows(stones_),
        .notes = {say("prisoners taken: x {0}, o {1}", prisoners(black), prisoners(white))}};
    for (int index = 0; index < size().width; ++index) {
        text.column_labels.push_back(column_name(index));
        text.row_labels.push_back(std::to_string(size().height - index));
    }
    return text;
}

}  // namespace parlour::goban

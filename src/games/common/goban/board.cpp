#include "games/common/goban/board.h"

#include <algorithm>
#include <bit>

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

std::vector<Cell> Board::captives(Cell point) const {
    std::vector<Cell> taken;
    for (const Cell step : adjacent_offsets) {
        const Cell next = point + step;
        if (!stones_.contains(next) || stones_[next] != mark_of(opponent(mover_))) continue;
        if (groups_.breathes(spot_of(next), spot_of(point))) continue;
        if (std::ranges::find(taken, next) != taken.end()) continue;
        const Block group = block_at(stones_, next);
        taken.insert(taken.end(), group.points.begin(), group.points.end());
    }
    return taken;
}

void Board::play(Cell point) {
    place(point, mark_of(mover_));
    start_with(opponent(mover_));
    last_move_ = point;
    const unsigned smothered = groups_.smothered_sides(spot_of(point), mover_);
    if (smothered != 0) capture_around(point, smothered);
}

void Board::pass() {
    const int passes = passes_ + 1;
    start_with(opponent(mover_));
    passes_ = passes;
}

void Board::capture_around(Cell point, unsigned smothered_sides) {
    for (unsigned left = smothered_sides; left != 0; left &= left - 1) {
        const Cell next = point + adjacent_offsets[std::countr_zero(left)];
        // One group may lie on several sides.
        if (stones_[next] != Mark::none) lift(next, last_captured_);
    }
    prisoners_[opponent(mover_)] += static_cast<int>(last_captured_.size());
    if (last_captured_.size() == 1 && groups_.is_lone_with_one_liberty(spot_of(point))) {
        ko_ = last_captured_.front();
    }
}

void Board::place(Cell point, Mark mark) {
    stones_[point] = mark;
    groups_.place(spot_of(point), seat_of(mark));
}

void Board::lift(Cell stone, std::vector<Cell>& lifted) {
    const std::size_t before = lifted.size();
    groups_.lift(spot_of(stone), lifted);
    for (const Cell point : std::span(lifted).subspan(before)) stones_[point] = Mark::none;
}

void Board::take_if_suicide(Cell stone) {
    if (block_at(stones_, stone).touching(stones_, Mark::none) > 0) return;
    std::vector<Cell> group;
    lift(stone, group);
    prisoners_[mover_] += static_cast<int>(group.size());
    last_move_.reset();
}

void Board::set_up(Cell point, Mark mark) {
    const Mark before = stones_[point];
    if (before == mark) return;
    // The group may fall apart without this stone, so the others are laid anew.
    std::vector<Cell> group;
    if (before != Mark::none) lift(point, group);
    for (const Cell other : group) {
        if (other != point) place(other, before);
    }
    if (mark != Mark::none) place(point, mark);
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

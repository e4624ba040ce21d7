#include "games/common/goban/board.h"

#include <algorithm>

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

bool Board::in_atari(Cell stone) const {
    return count_adjacent(stones_, stone, Mark::none) == 1 &&
           block_at(stones_, stone).touching(stones_, Mark::none) == 1;
}

bool Board::is_suicide(Cell point) const {
    if (count_adjacent(stones_, point, Mark::none) > 0) return false;
    return std::ranges::none_of(adjacent_offsets, [&](Cell step) {
        const Cell next = point + step;
        if (!stones_.contains(next)) return false;
        return stones_[next] == mark_of(mover_) ? !in_atari(next) : in_atari(next);
    });
}

std::vector<Cell> Board::captives(Cell point) const {
    std::vector<Cell> taken;
    for (const Cell step : adjacent_offsets) {
        const Cell next = point + step;
        if (!stones_.contains(next) || stones_[next] != mark_of(opponent(mover_))) continue;
        if (!in_atari(next) || std::ranges::find(taken, next) != taken.end()) continue;
        const Block group = block_at(stones_, next);
        taken.insert(taken.end(), group.points.begin(), group.points.end());
    }
    return taken;
}

void Board::play(Move move) {
    const Seat seat = mover_;
    last_move_ = move;
    last_captured_ = move ? captives(*move) : std::vector<Cell>{};
    passes_ = move ? 0 : passes_ + 1;
    ko_.reset();
    mover_ = opponent(seat);
    if (!move) return;

    stones_[*move] = mark_of(seat);
    for (const Cell point : last_captured_) stones_[point] = Mark::none;
    prisoners_[seat] += static_cast<int>(last_captured_.size());
    const bool alone = count_adjacent(stones_, *move, mark_of(seat)) == 0;
    if (last_captured_.size() == 1 && alone && in_atari(*move)) ko_ = last_captured_.front();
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

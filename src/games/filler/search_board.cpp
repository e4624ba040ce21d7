#include "games/filler/search_board.h"

#include <algorithm>
#include <functional>
#include <numeric>

#include "games/common/board/turn_order.h"

namespace parlour::filler {
namespace {

using search::Value;

constexpr int no_patch = -1;
constexpr int out_of_reach = 1 << 20;

/// What a cell is worth to the side that can reach it first, by its head start in turns of either
/// side. Even one that is walled off counts less than one that is owned, or it would stay untaken.
constexpr std::array<Value, 12> claim_values{0, 2, 4, 5, 6, 7, 8, 8, 9, 9, 9, 10};
constexpr Value walled_off_value = SearchBoard::cell_value - 1;

/// For the side to move, from the two sides' distances to the cell.
Value claim(int own, int other) {
    if (own == out_of_reach) return other == out_of_reach ? 0 : -walled_off_value;
    if (other == out_of_reach) return walled_off_value;
    const int head_start = 2 * (other - own) + 1;
    const Value value =
        claim_values[std::min<std::size_t>(std::abs(head_start), claim_values.size() - 1)];
    return head_start > 0 ? value : -value;
}

}  // namespace

SearchBoard::SearchBoard(const Position& position)
    : playing_(position.playing()),
      own_seat_(position.to_move().first()),
      mover_(own_seat_),
      hue_count_(position.hue_count()),
      idle_moves_(position.idle_moves()) {
    const Board& board = position.board();
    for (const Seat seat : playing_.list()) {
        hues_[seat] = board.hue_of(seat);
        cells_[seat] = board.cells_of(seat);
    }
    link_patches(board, find_patches(board));
    taken_.reserve(patches_.size());
    queue_.resize(patches_.size() + 1);
    for (auto& side : distances_) side.resize(patches_.size());
}

Grid<int> SearchBoard::find_patches(const Board& board) {
    Grid<int> patch_at(board.size(), no_patch);
    std::vector<Cell> waiting;
    for (const Cell first : board.size()) {
        if (board.owner(first) || patch_at[first] != no_patch) continue;
        const int index = static_cast<int>(patches_.size());
        Patch& patch = patches_.emplace_back(Patch{.hue = board.hue_at(first)});
        patches_of_hue_[patch.hue].push_back(index);
        for (waiting = {first}; !waiting.empty();) {
            const Cell cell = waiting.back();
            waiting.pop_back();
            const bool joins = patch_at.contains(cell) && patch_at[cell] == no_patch &&
                               !board.owner(cell) && board.hue_at(cell) == patch.hue;
            if (!joins) continue;
            patch_at[cell] = index;
            ++patch.cells;
            for (const Cell step : adjacent_offsets) waiting.push_back(cell + step);
        }
    }
    return patch_at;
}

void SearchBoard::link_patches(const Board& board, const Grid<int>& patch_at) {
    for (const Cell cell : board.size()) {
        if (patch_at[cell] == no_patch) continue;
        Patch& patch = patches_[patch_at[cell]];
        for (const Cell step : adjacent_offsets) {
            const Cell beside = cell + step;
            if (const auto owner = board.owner(beside)) {
                if (playing_.contains(*owner)) patch.contacts[*owner] = 1;
            } else if (patch_at.contains(beside) && patch_at[beside] != patch_at[cell]) {
                patch.neighbours.push_back(patch_at[beside]);
            }
        }
    }
    for (Patch& patch : patches_) {
        std::ranges::sort(patch.neighbours);
        const auto repeats = std::ranges::unique(patch.neighbours);
        patch.neighbours.erase(repeats.begin(), repeats.end());
    }
}

std::uint64_t SearchBoard::hash() const {
    std::uint64_t rest = idle_moves_ * max_seats + mover_;
    for (const Hue hue : hues_) rest = rest * (most_hues + 1) + hue;
    return owners_hash_ ^ mix(~rest);
}

int SearchBoard::lead() const {
    int lead = 0;
    for (Seat seat = 0; seat < max_seats; ++seat) {
        lead += side_of(seat) == mover() ? cells_[seat] : -cells_[seat];
    }
    return lead;
}

std::optional<Value> SearchBoard::result() const {
    if (taken_.size() < patches_.size() && idle_moves_ < most_idle_moves) return std::nullopt;
    return lead() * cell_value;
}

const std::vector<int>& SearchBoard::distances(Seat side) const {
    std::vector<int>& distance = distances_[side];
    int queued = 0;
    for (int index = 0; index < std::ssize(patches_); ++index) {
        const Patch& patch = patches_[index];
        const int own = patch.contacts[own_seat_];
        const int all = std::accumulate(patch.contacts.begin(), patch.contacts.end(), 0);
        const bool beside = !patch.taken && (side == 0 ? own : all - own) > 0;
        distance[index] = patch.taken ? 0 : beside ? 1 : out_of_reach;
        if (beside) queue_[queued++] = index;
    }
    for (int done = 0; done < queued; ++done) {
        const int further = distance[queue_[done]] + 1;
        // Written without a branch, which the processor could not foresee.
        for (const int next : patches_[queue_[done]].neighbours) {
            queue_[queued] = next;
            queued += static_cast<int>(distance[next] == out_of_reach);
            distance[next] = std::min(distance[next], further);
        }
    }
    return distance;
}

Value SearchBoard::evaluate() const {
    const std::vector<int>& own = distances(mover());
    const std::vector<int>& other = distances(opponent(mover()));
    Value value = lead() * cell_value;
    for (std::size_t index = 0; index < patches_.size(); ++index) {
        const Patch& patch = patches_[index];
        if (!patch.taken) value += patch.cells * claim(own[index], other[index]);
    }
    return value;
}

bool SearchBoard::contested() const {
    const std::vector<int>& own = distances(0);
    const std::vector<int>& other = distances(1);
    for (std::size_t index = 0; index < patches_.size(); ++index) {
        if (!patches_[index].taken && std::max(own[index], other[index]) < out_of_reach)
            return true;
    }
    return false;
}

int SearchBoard::gain(Hue hue) const {
    int cells = 0;
    for (const int index : patches_of_hue_[hue]) {
        const Patch& patch = patches_[index];
        if (!patch.taken && patch.contacts[mover_] > 0) cells += patch.cells;
    }
    return cells;
}

FixedList<Hue, most_hues> SearchBoard::moves() const {
    FixedList<Hue, most_hues> free;
    std::array<int, most_hues + 1> gains{};
    for (Hue hue = 1; hue <= hue_count_; ++hue) {
        if (std::ranges::find(hues_, hue) != hues_.end()) continue;
        gains[hue] = gain(hue);
        // Sorted by insertion, so that equals keep their order on every platform.
        const auto place = std::ranges::upper_bound(free, gains[hue], std::greater(),
                                                    [&](Hue other) { return gains[other]; });
        free.push_back(hue);
        std::rotate(place, free.end() - 1, free.end());
    }
    return free;
}

void SearchBoard::set_taken(int index, Seat seat, bool taken) {
    Patch& patch = patches_[index];
    const int change = taken ? 1 : -1;
    patch.taken = taken;
    cells_[seat] += change * patch.cells;
    for (const int next : patch.neighbours) patches_[next].contacts[seat] += change;
    owners_hash_ ^= mix(index * max_seats + seat + 1);
}

SearchBoard::Undo SearchBoard::make(Hue hue) {
    const Undo undo{mover_, hues_[mover_], idle_moves_, static_cast<int>(taken_.size())};
    // Patches of one colour never touch, so taking one brings no other within reach.
    for (const int index : patches_of_hue_[hue]) {
        if (patches_[index].taken || patches_[index].contacts[mover_] == 0) continue;
        set_taken(index, mover_, true);
        taken_.push_back(index);
    }
    idle_moves_ = std::ssize(taken_) == undo.taken_count ? idle_moves_ + 1 : 0;
    hues_[mover_] = hue;
    mover_ = next_playing(mover_, playing_);
    return undo;
}

void SearchBoard::unmake(Hue /*hue*/, const Undo& undo) {
    for (; std::ssize(taken_) > undo.taken_count; taken_.pop_back()) {
        set_taken(taken_.back(), undo.seat, false);
    }
    mover_ = undo.seat;
    hues_[mover_] = undo.hue;
    idle_moves_ = undo.idle_moves;
}

}  // namespace parlour::filler

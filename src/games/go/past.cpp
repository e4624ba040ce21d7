#include "games/go/past.h"

#include <algorithm>

#include "core/random.h"

namespace parlour::go {
namespace {

std::uint64_t key(Cell point, Seat seat) {
    return derive_seed(point.y * goban::largest_size + point.x, seat);
}

}  // namespace

void Past::add(const goban::Stones& stones) {
    present_ = 0;
    for (const Cell point : stones.size()) {
        if (stones[point] != Mark::none) present_ ^= key(point, seat_of(stones[point]));
    }
    const auto place = std::ranges::lower_bound(sorted_, present_);
    if (place == sorted_.end() || *place != present_) sorted_.insert(place, present_);
}

bool Past::is_repeated_by(const goban::Board& board, Cell point) const {
    std::uint64_t hash = present_ ^ key(point, board.mover());
    for (const Cell taken : board.captives(point)) hash ^= key(taken, opponent(board.mover()));
    return std::ranges::binary_search(sorted_, hash);
}

}  // namespace parlour::go

#include "games/gomoku/engine/shared_table.h"

#include <algorithm>
#include <limits>

namespace parlour::gomoku {
namespace {

/// In units of depth: what an entry's worth falls by with each search since it was stored.
constexpr int cost_of_age = 16;
/// A search that is this much shallower than the one on record still replaces it.
constexpr int depth_slack = 24;
constexpr unsigned move_mask = 1023;
static_assert(no_point <= move_mask);

}  // namespace

void SharedTable::store(std::uint64_t hash, search::Rated<Point> best, search::Bound bound,
                        int depth) {
    Slot* victim = nullptr;
    int least_worth = std::numeric_limits<int>::max();
    for (Slot& slot : buckets_[index_of(hash)]) {
        const Entry old = read(slot);
        const int old_depth = static_cast<int>(old.depth);
        const int age = static_cast<int>((age_ - old.age) & age_mask);
        if (old.check == check_of(hash)) {
            if (old_depth > depth + depth_slack && !search::is_decided(best.value)) return;
            if (best.move == no_point) best.move = static_cast<Point>(old.move);
            victim = &slot;
            break;
        }
        const int worth = old_depth - cost_of_age * age;
        victim = worth < least_worth ? &slot : victim;
        least_worth = std::min(worth, least_worth);
    }
    const Entry entry{.check = check_of(hash) & 0x3fffff,
                      .age = age_ & age_mask,
                      .bound = static_cast<unsigned>(bound) & 3,
                      .depth = static_cast<unsigned>(std::clamp(depth, 0, deepest)) & deepest,
                      .move = static_cast<unsigned>(best.move) & move_mask,
                      .value = static_cast<std::int16_t>(best.value)};
    victim->store(std::bit_cast<std::uint64_t>(entry), std::memory_order_relaxed);
}

}  // namespace parlour::gomoku

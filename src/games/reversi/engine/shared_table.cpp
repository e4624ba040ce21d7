#include "games/reversi/engine/shared_table.h"

#include <algorithm>
#include <limits>

namespace parlour::reversi::engine {
namespace {

Finding merged(Finding old, Finding fresh) {
    if (old.depth > fresh.depth) return old;
    if (fresh.move == no_square) fresh.move = old.move;
    // Searches that prune can contradict each other. Then the later one stands.
    if (old.depth == fresh.depth && old.lower <= fresh.upper && fresh.lower <= old.upper) {
        fresh.lower = std::max(fresh.lower, old.lower);
        fresh.upper = std::min(fresh.upper, old.upper);
    }
    return fresh;
}

}  // namespace

void SharedTable::store(std::uint64_t hash, Finding finding) {
    auto& slots = buckets_[index_of(hash)].slots;
    Slot* shallowest = slots.data();
    int least_depth = std::numeric_limits<int>::max();
    for (Slot& slot : slots) {
        const auto [owner, old] = slot.read();
        if (owner == hash) return slot.write(hash, merged(old, finding));
        if (old.depth < least_depth) {
            least_depth = old.depth;
            shallowest = &slot;
        }
    }
    shallowest->write(hash, finding);
}

}  // namespace parlour::reversi::engine

#include "search/proof_table.h"

#include <limits>

namespace parlour::search {
namespace {

constexpr std::size_t growth = 4;
constexpr std::uint64_t nodes_per_bucket = 4;
/// So many are moved in the time of a few nodes.
constexpr std::size_t buckets_per_node = 32;

}  // namespace

ProofTable::ProofTable(std::size_t most_bytes)
    : buckets_(search::ZeroedArray<Bucket>::size_within(most_bytes)),
      mask_(std::min<Key>(buckets_.size() - 1, low_bits)) {}

std::uint64_t ProofTable::room() const {
    if (mask_ + 1 == buckets_.size()) return std::numeric_limits<std::uint64_t>::max();
    const std::uint64_t capacity = (mask_ + 1) * nodes_per_bucket;
    return capacity - std::min(nodes_, capacity);
}

void ProofTable::account_for(std::uint64_t nodes, Thinking& thinking) {
    nodes_ += nodes;
    if (room() > 0) return;
    const Key wider_mask = std::min(buckets_.size(), (mask_ + 1) * growth) - 1;
    for (std::size_t bucket = 0; bucket <= mask_; ++bucket) {
        // Stopping midway loses some entries, but makes none wrong.
        if (bucket % buckets_per_node == 0 && !thinking.spend()) return;
        spread(bucket, wider_mask);
    }
    mask_ = wider_mask;
}

void ProofTable::spread(std::size_t bucket, Key wider_mask) {
    for (std::size_t place = 0; place < buckets_[bucket].size(); ++place) {
        const Entry entry = buckets_[bucket][place].load(std::memory_order_relaxed);
        const Key key = (entry & ~low_bits) | (bucket & low_bits);
        buckets_[bucket][place].store(0, std::memory_order_relaxed);
        buckets_[key & wider_mask][place].store(entry, std::memory_order_relaxed);
    }
}

}  // namespace parlour::search

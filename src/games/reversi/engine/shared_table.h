#pragma once

#include <array>
#include <atomic>

#include "games/reversi/engine/node.h"
#include "search/proof_search.h"
#include "search/zeroed_array.h"

namespace parlour::reversi::engine {

/// What the threads of a search have found, and what they are working on. It needs no locks.
class SharedTable {
public:
    explicit SharedTable(std::size_t most_bytes)
        : buckets_(search::ZeroedArray<Bucket>::size_within(most_bytes)) {}

    void prefetch(std::uint64_t hash) const { __builtin_prefetch(&buckets_[index_of(hash)]); }

    /// For an unknown position, a finding that says nothing.
    [[nodiscard]] Finding find(std::uint64_t hash) const {
        for (const Slot& slot : buckets_[index_of(hash)].slots) {
            if (const auto [owner, finding] = slot.read(); owner == hash) return finding;
        }
        return {};
    }

    /// Adds to what is known of the position, or else replaces the shallowest of its bucket.
    void store(std::uint64_t hash, Finding finding);

    [[nodiscard]] search::Claims& claims() { return claims_; }

private:
    /// The hash is kept mixed with the finding, so a slot that two threads have each half written
    /// matches no position (Hyatt and Mann, 2002).
    class Slot {
    public:
        [[nodiscard]] std::pair<std::uint64_t, Finding> read() const {
            const std::uint64_t data = data_.load(std::memory_order_relaxed);
            return {check_.load(std::memory_order_relaxed) ^ data, std::bit_cast<Finding>(data)};
        }
        void write(std::uint64_t hash, Finding finding) {
            const auto data = std::bit_cast<std::uint64_t>(finding);
            data_.store(data, std::memory_order_relaxed);
            check_.store(hash ^ data, std::memory_order_relaxed);
        }

    private:
        std::atomic<std::uint64_t> check_;
        std::atomic<std::uint64_t> data_;
    };
    /// One line of the cache.
    struct Bucket {
        std::array<Slot, 4> slots;
    };

    [[nodiscard]] std::size_t index_of(std::uint64_t hash) const {
        return hash & (buckets_.size() - 1);
    }

    search::ZeroedArray<Bucket> buckets_;
    alignas(64) search::Claims claims_;
};

}  // namespace parlour::reversi::engine

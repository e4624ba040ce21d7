#pragma once

#include <atomic>
#include <optional>

#include "games/gomoku/engine/point_set.h"
#include "search/transposition_table.h"
#include "search/zeroed_array.h"

namespace parlour::gomoku {

/// A transposition table for several threads. An entry is one word, so it needs no lock.
class SharedTable {
public:
    static constexpr int deepest = 511;

    /// Part of the hash stands for the whole, so once in a million probes it is another position's.
    struct Entry {
        std::uint64_t check : 22;
        std::uint64_t age : 5;
        std::uint64_t bound : 2;
        std::uint64_t depth : 9;
        std::uint64_t move : 10;
        std::int64_t value : 16;  ///< A win is counted from the entry's own position.

        [[nodiscard]] bool is(search::Bound kind) const {
            return static_cast<search::Bound>(bound) == kind;
        }
    };

    explicit SharedTable(std::size_t bytes) : buckets_(Buckets::size_within(bytes)) {}

    [[nodiscard]] std::size_t bytes() const { return buckets_.size() * sizeof(Bucket); }
    /// Call it between searches: what earlier ones stored is then the first to be replaced.
    void grow_older() { age_ = (age_ + 1) & age_mask; }

    void prefetch(std::uint64_t hash) const { __builtin_prefetch(&buckets_[index_of(hash)]); }

    [[nodiscard]] std::optional<Entry> find(std::uint64_t hash) const {
        for (const auto& slot : buckets_[index_of(hash)]) {
            const Entry entry = read(slot);
            if (entry.check == check_of(hash) && !entry.is(search::Bound::none)) return entry;
        }
        return std::nullopt;
    }

    void store(std::uint64_t hash, search::Rated<Point> best, search::Bound bound, int depth);

private:
    using Slot = std::atomic<std::uint64_t>;
    using Bucket = std::array<Slot, 4>;
    using Buckets = search::ZeroedArray<Bucket>;
    static constexpr unsigned age_mask = 31;

    [[nodiscard]] static Entry read(const Slot& slot) {
        return std::bit_cast<Entry>(slot.load(std::memory_order_relaxed));
    }
    [[nodiscard]] static std::uint64_t check_of(std::uint64_t hash) { return hash >> 42; }
    [[nodiscard]] std::size_t index_of(std::uint64_t hash) const {
        return hash & (buckets_.size() - 1);
    }

    Buckets buckets_;
    unsigned age_ = 0;
};

}  // namespace parlour::gomoku

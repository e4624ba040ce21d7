#pragma once

#include <algorithm>
#include <atomic>
#include <cstdint>
#include <cstring>
#include <optional>

#include "search/value.h"
#include "search/zeroed_array.h"

namespace parlour::search {

enum class Bound : std::uint8_t { none, exact, at_least, at_most };

/// Remembers searched positions by their hash. A newer entry replaces an older one.
/// Threads share it without locks: a slot that two have written at once matches no hash (Hyatt and
/// Mann, 2002).
template <class Move>
class TranspositionTable {
public:
    struct Entry {
        Move best;
        std::int16_t value;
        std::int8_t depth;
        Bound bound;

        [[nodiscard]] Value value_at(int ply) const { return shifted(value, -ply); }
        /// Whether value_at() can stand for a search of this depth and window.
        [[nodiscard]] bool settles(int wanted_depth, int ply, Value alpha, Value beta) const {
            if (depth < wanted_depth) return false;
            return bound == Bound::exact ||
                   (bound == Bound::at_least ? value_at(ply) >= beta : value_at(ply) <= alpha);
        }
    };
    static_assert(sizeof(Entry) <= sizeof(std::uint64_t) && std::is_trivially_copyable_v<Entry>);

    /// It is smaller if so many would not fit in `memory` bytes.
    TranspositionTable(int log2_entries, std::size_t memory)
        : slots_(std::min(std::size_t{1} << log2_entries, ZeroedArray<Slot>::size_within(memory))) {
    }

    [[nodiscard]] std::optional<Entry> find(std::uint64_t hash) const {
        const Slot& slot = slots_[hash & (slots_.size() - 1)];
        const std::uint64_t bits = slot.bits.load(std::memory_order_relaxed);
        if (bits == 0 || (slot.check.load(std::memory_order_relaxed) ^ bits) != hash)
            return std::nullopt;
        Entry entry;
        std::memcpy(static_cast<void*>(&entry), &bits, sizeof entry);
        return entry;
    }

    void store(std::uint64_t hash, Move best, Value value, Bound bound, int depth, int ply) {
        const Entry entry{best, static_cast<std::int16_t>(shifted(value, ply)),
                          static_cast<std::int8_t>(depth), bound};
        std::uint64_t bits = 0;
        std::memcpy(&bits, &entry, sizeof entry);
        Slot& slot = slots_[hash & (slots_.size() - 1)];
        slot.bits.store(bits, std::memory_order_relaxed);
        slot.check.store(hash ^ bits, std::memory_order_relaxed);
    }

private:
    struct Slot {
        std::atomic<std::uint64_t> bits;
        std::atomic<std::uint64_t> check;
    };

    /// Search counts the way to a win from its root; an entry counts from its own position.
    static Value shifted(Value value, int plies) {
        if (!is_decided(value)) return value;
        return value > 0 ? value + plies : value - plies;
    }

    ZeroedArray<Slot> slots_;
};

}  // namespace parlour::search

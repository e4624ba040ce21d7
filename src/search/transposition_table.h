#pragma once

#include <cstdint>
#include <vector>

#include "search/value.h"

namespace parlour::search {

enum class Bound : std::uint8_t { none, exact, at_least, at_most };

/// Remembers searched positions by their hash. A newer entry replaces an older one.
template <class Move>
class TranspositionTable {
public:
    struct Entry {
        std::uint64_t hash = 0;
        Move best{};
        std::int16_t value = 0;
        std::int8_t depth = 0;
        Bound bound = Bound::none;

        [[nodiscard]] Value value_at(int ply) const { return shifted(value, -ply); }
        /// Whether value_at() can stand for a search of this depth and window.
        [[nodiscard]] bool settles(int wanted_depth, int ply, Value alpha, Value beta) const {
            if (depth < wanted_depth) return false;
            return bound == Bound::exact ||
                   (bound == Bound::at_least ? value_at(ply) >= beta : value_at(ply) <= alpha);
        }
    };

    explicit TranspositionTable(int log2_entries) : entries_(std::size_t{1} << log2_entries) {}

    [[nodiscard]] const Entry* find(std::uint64_t hash) const {
        const Entry& entry = entries_[slot(hash)];
        return entry.bound != Bound::none && entry.hash == hash ? &entry : nullptr;
    }

    void store(std::uint64_t hash, Move best, Value value, Bound bound, int depth, int ply) {
        entries_[slot(hash)] = {hash, best, static_cast<std::int16_t>(shifted(value, ply)),
                                static_cast<std::int8_t>(depth), bound};
    }

private:
    /// Search counts the way to a win from its root; an entry counts from its own position.
    static Value shifted(Value value, int plies) {
        if (!is_decided(value)) return value;
        return value > 0 ? value + plies : value - plies;
    }
    [[nodiscard]] std::size_t slot(std::uint64_t hash) const {
        return hash & (entries_.size() - 1);
    }

    std::vector<Entry> entries_;
};

}  // namespace parlour::search

#pragma once

#include <atomic>

#include "core/random.h"
#include "games/morris/board.h"
#include "search/transposition_table.h"
#include "search/zeroed_array.h"

namespace parlour::morris {

/// A transposition table that threads share. An entry is packed in one word, so none can be torn.
class Memory {
public:
    struct Entry {
        std::int16_t value;  ///< A win or a loss counts its turns from this board.
        std::int8_t depth;
        search::Bound bound;
        Point from;  ///< With `point`, the best move.
        Point point;
    };

    explicit Memory(std::size_t bytes) : words_(Words::size_within(bytes)) {}

    [[nodiscard]] std::optional<Entry> find(Board::Key key) const {
        const std::uint64_t hash = mix(key);
        const std::uint64_t word = words_[slot_of(hash)].load(std::memory_order_relaxed);
        if (word == 0 || (word ^ hash) >> entry_bits != 0) return std::nullopt;
        return Entry{static_cast<std::int16_t>(word), static_cast<std::int8_t>(word >> 16),
                     static_cast<search::Bound>(word >> 24 & 3),
                     static_cast<Point>(word >> 26 & 31), static_cast<Point>(word >> 31 & 31)};
    }

    void store(Board::Key key, Entry entry) {
        const auto bits = [](auto field) { return static_cast<std::uint64_t>(field); };
        const std::uint64_t hash = mix(key);
        words_[slot_of(hash)].store(hash >> entry_bits << entry_bits | bits(entry.point) << 31 |
                                        bits(entry.from) << 26 | bits(entry.bound) << 24 |
                                        bits(entry.depth) << 16 | (bits(entry.value) & 0xffff),
                                    std::memory_order_relaxed);
    }

private:
    using Words = search::ZeroedArray<std::atomic<std::uint64_t>>;
    /// The rest of a word is the top of the hash, which tells the boards of one slot apart.
    static constexpr int entry_bits = 36;

    [[nodiscard]] std::size_t slot_of(std::uint64_t hash) const {
        return hash & (words_.size() - 1);
    }

    Words words_;
};

}  // namespace parlour::morris

#pragma once

#include <algorithm>
#include <array>
#include <atomic>
#include <bit>
#include <cstdint>

#include "search/thinking.h"
#include "search/zeroed_array.h"

namespace parlour::search {

/// A 64-bit hash of all that still matters in a position.
using Key = std::uint64_t;

/// A solver's scores lie strictly between this and its negative.
inline constexpr int beyond_any_score = 1024;

/// What is known of a score.
struct Bounds {
    int least = -beyond_any_score;
    int most = beyond_any_score;

    [[nodiscard]] bool is_exact() const { return least == most; }
    /// Whether they tell if the score reaches `goal`.
    [[nodiscard]] bool settle(int goal) const { return least >= goal || most < goal; }
    /// The one that tells it.
    [[nodiscard]] int towards(int goal) const { return least >= goal ? least : most; }
    /// Takes in a bound that tells it.
    void learn(int bound, int goal) { (bound >= goal ? least : most) = bound; }
};

/// One bound for each of many positions of one game, shared by threads without locks.
/// It starts small and grows in place, so that an easy position does not pay for clearing it all.
class ProofTable {
public:
    explicit ProofTable(std::size_t most_bytes);

    void prefetch(Key key) const { __builtin_prefetch(&buckets_[key & mask_]); }

    [[nodiscard]] Bounds find(Key key) const {
        Entry found = 0;
        for (const auto& slot : buckets_[key & mask_]) {
            const Entry entry = slot.load(std::memory_order_relaxed);
            found = is_for(entry, key) ? entry : found;
        }
        const int score = static_cast<int>(found & score_bits) - beyond_any_score;
        if ((found & is_most_bit) != 0) return {.most = score};
        return {.least = score};
    }

    /// `score` is a lower bound if it reaches `goal`, and otherwise an upper one. The entry that
    /// took the fewest nodes to prove makes room.
    void store(Key key, int score, int goal, std::uint64_t nodes) {
        Bucket& bucket = buckets_[key & mask_];
        Entry victim = ~Entry{0};  // Its work, and below that its place.
        for (std::size_t place = 0; place < bucket.size(); ++place) {
            const Entry entry = bucket[place].load(std::memory_order_relaxed);
            victim = std::min(victim, (is_for(entry, key) ? 0 : entry & work_bits) | place);
        }
        const Entry work =
            std::min(Entry{1} * (std::bit_width(nodes | 2) / 2) << work_shift, work_bits);
        bucket[victim % bucket.size()].store((key & ~low_bits) | work |
                                                 (score < goal ? is_most_bit : 0) |
                                                 (score + beyond_any_score),
                                             std::memory_order_relaxed);
    }

    /// How many more nodes may be searched before it should grow.
    [[nodiscard]] std::uint64_t room() const;
    /// Notes that so many nodes were searched, and grows if there is no more room. No other thread
    /// may be using the table.
    void account_for(std::uint64_t nodes, Thinking& thinking);

private:
    /// A key with its lowest 16 bits, which its bucket's number repeats, put to other use.
    /// Zero is a lower bound that every score reaches.
    using Entry = std::uint64_t;
    static constexpr Entry low_bits = 0xffff;
    static constexpr Entry score_bits = 0x7ff;
    static constexpr Entry is_most_bit = 0x800;
    static constexpr Entry work_bits = 0xf000;  ///< The nodes, as a power of four.
    static constexpr int work_shift = 12;
    using Bucket = std::array<std::atomic<Entry>, 4>;

    [[nodiscard]] static bool is_for(Entry entry, Key key) { return (entry ^ key) <= low_bits; }
    void spread(std::size_t bucket, Key wider_mask);

    search::ZeroedArray<Bucket> buckets_;
    Key mask_;  ///< One less than the number of buckets in use.
    std::uint64_t nodes_ = 0;
};

}  // namespace parlour::search

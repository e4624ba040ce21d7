#pragma once

#include <cstdint>
#include <iterator>
#include <utility>

namespace parlour {

using Seed = std::uint64_t;

/// Scrambles a number: the output step of SplitMix64 (Steele, Lea and Flood, 2014).
[[nodiscard]] constexpr std::uint64_t mix(std::uint64_t value) {
    value = (value ^ value >> 30) * 0xbf58476d1ce4e5b9;
    value = (value ^ value >> 27) * 0x94d049bb133111eb;
    return value ^ value >> 31;
}

/// A seed for one purpose, unrelated to those for other purposes.
[[nodiscard]] constexpr Seed derive_seed(Seed seed, std::uint64_t purpose) {
    return mix(mix(seed + 1) ^ mix(~purpose));
}

/// SplitMix64. The standard distributions differ between platforms; this gives the same numbers
/// everywhere, and saved games depend on that: never change what it returns.
class Random {
public:
    explicit constexpr Random(Seed seed) : state_(seed) {}

    constexpr std::uint64_t next() { return mix(state_ += 0x9e3779b97f4a7c15); }

    /// From 0 to `bound` - 1. `bound` must be positive.
    constexpr int below(int bound) {
        return static_cast<int>((next() >> 32) * static_cast<std::uint64_t>(bound) >> 32);
    }
    /// From `low` to `high`, both included.
    constexpr int between(int low, int high) { return low + below(high - low + 1); }
    constexpr bool percent(int chance) { return below(100) < chance; }
    /// In [0, 1). For bots; rules keep to integers.
    constexpr double fraction() { return static_cast<double>(next() >> 11) * 0x1p-53; }

    /// `items` must not be empty.
    template <class Range>
    constexpr auto pick(const Range& items) {
        return items[below(static_cast<int>(std::size(items)))];
    }

    template <class Range>
    constexpr void shuffle(Range& items) {
        for (int left = static_cast<int>(std::size(items)); left > 1; --left) {
            std::swap(items[left - 1], items[below(left)]);
        }
    }

    bool operator==(const Random&) const = default;

private:
    std::uint64_t state_;
};

}  // namespace parlour

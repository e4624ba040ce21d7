#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "core/random.h"

/// Counting and choosing among the set bits of a word, with no branch and no special instruction
/// (Vigna, "Broadword implementation of rank/select queries", 2008).
namespace parlour::bits {

inline constexpr std::uint64_t each_byte = 0x0101010101010101;

/// Each byte of the result counts the set bits in that byte and those below it.
[[nodiscard]] constexpr std::uint64_t running_counts(std::uint64_t word) {
    word -= word >> 1 & 0x55 * each_byte;
    word = (word & 0x33 * each_byte) + (word >> 2 & 0x33 * each_byte);
    return ((word + (word >> 4)) & 0x0f * each_byte) * each_byte;
}

[[nodiscard]] constexpr int count(std::uint64_t word) {
    return static_cast<int>(running_counts(word) >> 56);
}

/// By byte: where its set bits are, lowest first.
inline constexpr auto places_in_byte = [] {
    std::array<std::array<std::uint8_t, 8>, 256> table{};
    for (unsigned byte = 0; byte < table.size(); ++byte) {
        int rank = 0;
        for (unsigned left = byte; left != 0; left &= left - 1) {
            table[byte][rank++] = static_cast<std::uint8_t>(std::countr_zero(left));
        }
    }
    return table;
}();

/// The place of the set bit that has `rank` others below it. There must be one.
[[nodiscard]] constexpr int nth(std::uint64_t word, std::uint64_t rank) {
    constexpr std::uint64_t tops = 0x80 * each_byte;
    const std::uint64_t counts = running_counts(word);
    // A byte's top bit survives the subtraction if its count is above the rank.
    const std::uint64_t above = (counts + 0x7f * each_byte - rank * each_byte) & tops;
    const int shift = std::countr_zero(above >> 7);
    return shift + places_in_byte[word >> shift & 0xff][rank - (counts << 8 >> shift & 0xff)];
}

/// The place of any set bit, each as likely as another. There must be one.
[[nodiscard]] constexpr int pick(std::uint64_t word, Random& random) {
    return nth(word, static_cast<unsigned>(random.below(count(word))));
}

}  // namespace parlour::bits

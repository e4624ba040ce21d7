#pragma once

#include "games/common/board/bits.h"

namespace parlour::dots_and_boxes {

inline constexpr int most_dots = 30;
inline constexpr int most_lines = 2 * most_dots * (most_dots - 1);

/// The numbers of the lines that are not drawn yet.
class FreeLines {
public:
    /// All the numbers below `count`.
    explicit FreeLines(int count) : size_(count) {
        for (int number = 0; number < count; ++number) words_[number / word_bits] |= bit(number);
    }

    [[nodiscard]] int size() const { return size_; }
    /// In ascending order.
    [[nodiscard]] int operator[](int rank) const {
        int word = 0;
        while (rank >= bits::count(words_[word])) rank -= bits::count(words_[word++]);
        return word * word_bits + bits::nth(words_[word], rank);
    }

    /// The line must be free.
    void erase(unsigned number) {
        words_[number / word_bits] &= ~bit(number);
        --size_;
    }

    bool operator==(const FreeLines&) const = default;

private:
    static constexpr int word_bits = 64;

    [[nodiscard]] static std::uint64_t bit(unsigned number) {
        return std::uint64_t{1} << number % word_bits;
    }

    std::array<std::uint64_t, most_lines / word_bits + 1> words_{};
    int size_;
};

}  // namespace parlour::dots_and_boxes

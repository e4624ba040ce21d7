#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <iterator>

#include "games/gomoku/rules.h"

namespace parlour::gomoku {

/// A point of the board, by Size::index().
using Point = int;
inline constexpr int most_points = largest_size * largest_size;
inline constexpr Point no_point = most_points;

/// One bit for each point. A loop over it visits them in order.
class PointSet {
public:
    class Iterator {
    public:
        explicit Iterator(const PointSet& set) : set_(&set), words_left_(set.used_) { advance(); }

        Point operator*() const { return word_ * word_bits + std::countr_zero(bits_); }
        Iterator& operator++() {
            bits_ &= bits_ - 1;
            advance();
            return *this;
        }
        bool operator==(std::default_sentinel_t /*end*/) const { return bits_ == 0; }

    private:
        void advance() {
            for (; bits_ == 0 && words_left_ != 0; words_left_ &= words_left_ - 1) {
                word_ = std::countr_zero(words_left_);
                bits_ = set_->words_[word_];
            }
        }

        const PointSet* set_;
        std::uint64_t words_left_;
        std::uint64_t bits_ = 0;
        int word_ = 0;
    };

    [[nodiscard]] Iterator begin() const { return Iterator(*this); }
    [[nodiscard]] static std::default_sentinel_t end() { return {}; }

    [[nodiscard]] bool empty() const { return begin() == end(); }
    [[nodiscard]] bool contains(Point point) const {
        return (words_[word_of(point)] & bit(point)) != 0;
    }

    void insert(Point point) {
        words_[word_of(point)] |= bit(point);
        used_ |= bit(word_of(point));
    }
    void erase(Point point) { words_[word_of(point)] &= ~bit(point); }
    void set(Point point, bool member) {
        std::uint64_t& word = words_[word_of(point)];
        word = (word & ~bit(point)) | bit(point) * (member ? 1 : 0);
        used_ |= bit(word_of(point));
    }

    /// Inserts the points of `some` that are not in `excepted`.
    void insert_all(const PointSet& some, const PointSet& excepted) {
        used_ |= some.used_;
        for (std::uint64_t left = some.used_; left != 0; left &= left - 1) {
            const int word = std::countr_zero(left);
            words_[word] |= some.words_[word] & ~excepted.words_[word];
        }
    }
    void keep_only(const PointSet& some) {
        for (std::size_t word = 0; word < words_.size(); ++word) words_[word] &= some.words_[word];
    }

private:
    static constexpr int word_bits = 64;

    [[nodiscard]] static unsigned word_of(unsigned index) { return index / word_bits; }
    [[nodiscard]] static std::uint64_t bit(unsigned index) {
        return std::uint64_t{1} << index % word_bits;
    }

    std::array<std::uint64_t, most_points / word_bits + 1> words_{};
    /// A bit for each word that may hold a point, so that a small board pays for no more.
    std::uint64_t used_ = 0;
};

}  // namespace parlour::gomoku

#pragma once

#include <vector>

#include "games/morris/board.h"

namespace parlour::morris {

/// The keys of the settled boards since the last removal, for the rules on draws.
class Trail {
public:
    [[nodiscard]] const std::vector<Board::Key>& keys() const { return keys_; }
    [[nodiscard]] int size() const { return static_cast<int>(keys_.size()); }
    /// Whether the latest board stands for the third time.
    [[nodiscard]] bool ends_in_repetition() const { return repeated_; }

    void add(Board::Key key) {
        keys_.push_back(key);
        // The tally spares nearly every look through the keys.
        repeated_ = ++tally_[hash_of(key)] >= drawing_repetitions && is_repeated(key);
    }
    void clear();

    bool operator==(const Trail&) const = default;

private:
    [[nodiscard]] static std::size_t hash_of(Board::Key key) {
        return key * 0x9e3779b97f4a7c15 >> 56;  // Fibonacci hashing, to one byte.
    }
    [[nodiscard]] bool is_repeated(Board::Key key) const;

    std::vector<Board::Key> keys_;
    std::array<std::uint8_t, 256> tally_{};  ///< How many of the keys have each hash.
    bool repeated_ = false;
};

}  // namespace parlour::morris

#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "games/common/goban/board.h"

namespace parlour::go {

/// Every arrangement of stones that a game has had, as Zobrist hashes. Copies share all but the
/// first few, so a variation late in a long record costs no more than an early one.
class Past {
public:
    /// `stones` become the present.
    void add(const goban::Stones& stones);
    /// The same for a board whose last move was a stone on the present, at less cost.
    void follow(const goban::Board& board);
    /// Whether the mover's stone on this empty point of the present board would bring one back.
    [[nodiscard]] bool is_repeated_by(const goban::Board& board, Cell point) const;

    bool operator==(const Past& other) const {
        return present_ == other.present_ && sum_ == other.sum_;
    }

private:
    /// A digital search tree that never changes: each level branches on the hash's next bit.
    struct Node;
    using Tree = std::shared_ptr<const Node>;

    [[nodiscard]] static Tree with(const Tree& tree, std::uint64_t hash, std::uint64_t way);
    [[nodiscard]] bool contains(std::uint64_t hash) const;
    void arrive_at(std::uint64_t hash);

    std::uint64_t present_ = 0;
    std::uint64_t sum_ = 0;  // Of every hash, mixed; it stands for the set in comparisons.
    /// The first hashes. A plain list grows far faster than the tree.
    std::vector<std::uint64_t> opening_;
    Tree tree_;
};

}  // namespace parlour::go

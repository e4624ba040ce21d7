#pragma once

#include <cstdint>

#include "games/common/goban/board.h"

namespace parlour::go {

/// Every arrangement of stones that a game has had, as Zobrist hashes.
class Past {
public:
    /// `stones` become the present.
    void add(const goban::Stones& stones);
    /// Whether the mover's stone on this empty point of the present board would bring one back.
    [[nodiscard]] bool is_repeated_by(const goban::Board& board, Cell point) const;

    bool operator==(const Past&) const = default;

private:
    std::uint64_t present_ = 0;
    std::vector<std::uint64_t> sorted_;
};

}  // namespace parlour::go

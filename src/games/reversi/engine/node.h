#pragma once

#include <algorithm>
#include <optional>

#include "games/reversi/engine/bitboard.h"

namespace parlour::reversi::engine {

/// A search to the end of the game prunes less at each level of care, and at this one not at all.
inline constexpr int full_care = 2;

/// A question for the search: what is this position worth, if that is between alpha and beta?
struct Node {
    Bitboard board;
    int empties;
    /// In moves. What it has beyond the empty cells is its level of care, so that a deeper search
    /// is always a better one.
    int depth;
    Score alpha;
    Score beta;

    [[nodiscard]] bool reaches_end() const { return depth >= empties; }
    [[nodiscard]] int care() const { return std::max(depth - empties, 0); }
    /// The moves that it really looks ahead.
    [[nodiscard]] int horizon() const { return std::min(depth, empties); }

    /// The question one move later, for a window of this node's mover.
    [[nodiscard]] Node child(Bitboard next, Score low, Score high) const {
        return {next, empties - 1, depth - 1, -high, -low};
    }
    [[nodiscard]] Node passed() const { return {board.passed(), empties, depth, -beta, -alpha}; }
};

/// What a search has shown of a position.
struct Finding {
    std::int16_t lower = -beyond_any_score;
    std::int16_t upper = beyond_any_score;
    std::int16_t depth = 0;
    std::int16_t move = no_square;

    /// `score` is what the search of `node` gave.
    [[nodiscard]] static Finding of(const Node& node, Score score, Square best) {
        return {static_cast<std::int16_t>(score > node.alpha ? score : -beyond_any_score),
                static_cast<std::int16_t>(score < node.beta ? score : beyond_any_score),
                static_cast<std::int16_t>(node.depth),
                static_cast<std::int16_t>(score > node.alpha ? best : no_square)};
    }

    [[nodiscard]] std::optional<Score> answer_to(const Node& node) const {
        if (depth < node.depth) return std::nullopt;
        if (lower >= node.beta || lower == upper) return lower;
        if (upper <= node.alpha) return upper;
        return std::nullopt;
    }
};

}  // namespace parlour::reversi::engine

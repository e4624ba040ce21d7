#pragma once

#include "games/reversi/engine/kernels.h"
#include "games/reversi/engine/shared_table.h"
#include "search/thinking.h"

namespace parlour::reversi::engine {

/// A search this shallow is left to the kernels, and is finished whatever the budget says.
inline constexpr int kernel_depth = 2;
/// So is an ending this short, where the table would cost more than it saves.
inline constexpr int kernel_empties = 8;

/// One thread's principal-variation search, for the middle of the game and for its end.
///
/// All threads search the same tree. Each puts off a move that another is busy with, and finds its
/// value in the table when it comes back to it (ABDADA: Weill, 1996).
class Search {
public:
    Search(const Weights& weights, SharedTable& table, Thinking& thinking)
        : weights_(weights), table_(table), thinking_(thinking), alone_(thinking.threads() == 1) {}

    /// Void once the budget has ended, unless the depth is at most kernel_depth.
    Score value(Node node);
    /// The value of a later move for the node's mover. It first tries to prove cheaply that the
    /// move is no better than `alpha`.
    Score scout(const Node& node, Bitboard next, Score alpha);

private:
    /// A node on the way from the root that other threads may be searching too.
    struct Shared {
        const Node& node;
        std::uint64_t hash;
        const Shared* parent;
    };

    [[nodiscard]] bool stopped() const { return thinking_.exhausted() || overtaken_ != nullptr; }
    Score counted(Probe probe);
    Score finish(const Node& node);
    Score search_shared(const Node& node, std::uint64_t hash, Finding known);
    void check_if_overtaken();
    Score search(const Node& node, std::uint64_t hash, Finding known);
    Score try_moves(const Node& node, std::uint64_t hash, Children& children, Square hint);
    [[nodiscard]] bool is_shared(const Node& node) const;

    // In shortcuts.cpp.
    std::optional<Score> shortcut(const Node& node);
    std::optional<Score> probable_cut(const Node& node);
    [[nodiscard]] std::optional<Score> known_refutation(const Node& node,
                                                        const Children& children) const;
    void sort(const Node& node, std::span<Child> children);

    const Kernels& kernels_ = kernels();
    const Weights& weights_;
    SharedTable& table_;
    Thinking& thinking_;
    bool alone_;
    const Shared* path_ = nullptr;
    /// A node on the path that another thread has answered, and that this one is returning to.
    const Shared* overtaken_ = nullptr;
    Score overtaken_score_ = 0;
};

}  // namespace parlour::reversi::engine

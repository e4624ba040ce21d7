#pragma once

#include <atomic>
#include <span>
#include <vector>

#include "core/seat.h"
#include "search/thinking.h"
#include "search/zeroed_array.h"

namespace parlour::search {

/// A move worth trying.
struct Candidate {
    int move = 0;
    /// What knowledge of the game adds to its chance of winning, until playouts know better.
    float bias = 0;
};
using Candidates = std::vector<Candidate>;

/// What the search has learnt of a first move.
struct Verdict {
    int move = 0;
    int visits = 0;
    double reward = 0;  ///< For the seat that plays it.
};

struct TreePolicy {
    /// How strongly moves that were seldom tried are favoured.
    float exploration = 0.02F;
    /// The most visits that a move's results later in playouts can be worth.
    float rave_worth = 1000;
    /// A leaf gets children after this many visits.
    int ripe_visits = 3;
    /// The reward that the first moves are thought to have before any playout.
    float first_guess = 0.5F;
};

/// A number that threads share with no lock.
template <class T>
class Tally {
public:
    [[nodiscard]] T get() const { return value_.load(std::memory_order_relaxed); }
    void set(T value) { value_.store(value, std::memory_order_relaxed); }
    void add(T amount) { value_.fetch_add(amount, std::memory_order_relaxed); }
    /// Far cheaper, but of two at once one may be lost, which a rough statistic can bear.
    void add_roughly(T amount) { set(get() + amount); }

private:
    std::atomic<T> value_;
};

/// The statistics of a Monte-Carlo search, with rapid action value estimation, RAVE (Gelly and
/// Silver, 2011), and a progressive bias (Chaslot and others, 2008). Many threads may descend,
/// expand and learn at once.
class RaveTree {
public:
    /// Rewards are those of the seat that plays `move`.
    struct Node {
        std::int16_t move;
        std::atomic<std::int16_t> child_count;  ///< Written last, so it publishes the children.
        int first_child;
        Tally<double> rewards;
        /// Counted on the way down, so that a playout under way looks lost to the other threads.
        Tally<int> visits;
        Tally<float> rave_visits;
        Tally<float> rave_rewards;
        float bias;

        [[nodiscard]] float mean_reward() const;
    };

    /// It stops growing at `bytes`, but always holds the first moves. There must be at least one.
    RaveTree(const Candidates& first_moves, std::size_t bytes, TreePolicy policy);

    /// Before any playout, takes over what `earlier` has learnt of the position after `moves`, as
    /// far as the room and the thinking last.
    void inherit(const RaveTree& earlier, std::span<const int> moves, Thinking& thinking);

    [[nodiscard]] Node& root() { return nodes_[0]; }
    /// Counts a visit to the most promising child, and gives it; or null at a leaf.
    [[nodiscard]] Node* visit_child(const Node& parent);
    /// Whether the leaf should get children now. Only one caller is ever told so.
    [[nodiscard]] bool claim(Node& leaf);
    /// For a claimed leaf. `same_mover` tells whether the seat that led to it moves again.
    void expand(Node& leaf, const Candidates& candidates, bool same_mover);
    /// Credits each child whose move `seat` was the first to play in the rest of a playout.
    void learn_from_later_moves(const Node& parent, Seat seat, float reward,
                                std::span<const std::int8_t> first_player);

    /// The best move first. Before any playout, that is the one with the highest bias.
    [[nodiscard]] std::vector<Verdict> verdicts() const;
    [[nodiscard]] std::size_t bytes_used() const { return used_ * sizeof(Node); }

private:
    [[nodiscard]] std::span<const Node> children(const Node& parent) const;
    [[nodiscard]] std::span<Node> children(const Node& parent);
    [[nodiscard]] const Node* child_for(const Node& parent, int move) const;
    /// The index of the first of `count` fresh nodes, or 0 if there is no room.
    [[nodiscard]] int allocate(std::size_t count);
    void add_children(Node& leaf, const Candidates& candidates, float guess);
    [[nodiscard]] float promise(const Node& node, float curiosity) const;

    TreePolicy policy_;
    ZeroedArray<Node> nodes_;
    std::atomic<std::size_t> used_ = 1;
    std::atomic<bool> full_ = false;
};

}  // namespace parlour::search

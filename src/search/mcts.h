#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <concepts>
#include <span>
#include <vector>

#include "core/seat.h"
#include "search/thinking.h"

namespace parlour::search {

/// A move worth trying.
struct Candidate {
    int move = 0;
    /// What knowledge of the game adds to its chance of winning, until playouts know better.
    float bias = 0;
};
using Candidates = std::vector<Candidate>;

struct Played {
    int move;
    Seat seat;
};
/// The moves of one simulated game, in order.
using Trace = std::vector<Played>;

/// A game of two sides that can be played out quickly. Turns need not alternate. A move is a number
/// below `move_limit` that means much the same whenever it is played, as a point of a board does.
template <class G>
concept Simulated =
    std::copyable<G> && requires(G game, const G& fixed, int move, Random& random, Trace& trace) {
        { G::move_limit } -> std::convertible_to<int>;
        { fixed.mover() } -> std::same_as<Seat>;
        // Empty once the game is over.
        { fixed.candidates() } -> std::same_as<Candidates>;
        game.play(move);
        // Plays to the end, adding the moves to the trace. Gives seat 0's reward, from 0 to 1.
        { game.play_out(random, trace) } -> std::same_as<double>;
    };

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
    /// The tree stops growing here, at about 50 MB.
    int most_nodes = 2'000'000;
};

/// Monte-Carlo tree search with rapid action value estimation, RAVE (Gelly and Silver, 2011), and a
/// progressive bias (Chaslot and others, 2008).
template <Simulated Game>
class MonteCarlo {
public:
    /// There must be at least one first move.
    MonteCarlo(const Game& start, const Candidates& first_moves, TreePolicy policy = {})
        : start_(start), policy_(policy), nodes_(1) {
        expand(root, first_moves, even);
    }

    /// Adds `playouts` simulated games, or as many as the budget allows. A move costs one node.
    void run(int playouts, Thinking& thinking) {
        for (int done = 0; done < playouts && thinking.spend(trace_.size() + 1); ++done) {
            Game game = start_;
            descend(game);
            learn(game.play_out(thinking.random(), trace_));
        }
    }

    /// The best move first. Before any playout, that is the one with the highest bias.
    [[nodiscard]] std::vector<Verdict> verdicts() const {
        std::vector<Node> ranked(nodes_.begin() + 1, nodes_.begin() + 1 + nodes_[root].child_count);
        std::ranges::stable_sort(ranked, std::greater{}, [this](const Node& node) {
            return std::pair(node.visits, promise(node, 0));
        });
        std::vector<Verdict> verdicts;
        verdicts.reserve(ranked.size());
        for (const Node& node : ranked) {
            verdicts.push_back({node.move, node.visits, node.mean_reward()});
        }
        return verdicts;
    }

    [[nodiscard]] int node_count() const { return static_cast<int>(nodes_.size()); }

private:
    static constexpr int root = 0;
    static constexpr float even = 0.5F;
    /// A new node counts as this many playouts that went as well as its parent's.
    static constexpr float first_guesses = 8;

    /// Rewards are those of the seat that plays `move`.
    struct Node {
        std::int16_t move = 0;
        std::int16_t child_count = 0;
        int first_child = 0;
        int visits = 0;
        float rewards = 0;
        float rave_visits = 0;
        float rave_rewards = 0;
        float bias = 0;

        [[nodiscard]] float mean_reward() const {
            return visits > 0 ? rewards / static_cast<float>(visits) : rave_rewards / rave_visits;
        }
    };

    [[nodiscard]] std::span<Node> children(int parent) {
        return std::span(nodes_).subspan(nodes_[parent].first_child, nodes_[parent].child_count);
    }

    void expand(int parent, const Candidates& candidates, float guess) {
        nodes_[parent].first_child = node_count();
        nodes_[parent].child_count = static_cast<std::int16_t>(candidates.size());
        for (const auto& [move, bias] : candidates) {
            nodes_.push_back({.move = static_cast<std::int16_t>(move),
                              .rave_visits = first_guesses,
                              .rave_rewards = first_guesses * guess,
                              .bias = bias});
        }
    }

    [[nodiscard]] float promise(const Node& node, float curiosity) const {
        if (node.visits == 0) return node.mean_reward() + node.bias + curiosity;
        const auto visits = static_cast<float>(node.visits);
        const float discount = policy_.rave_worth / (policy_.rave_worth + node.rave_visits);
        return (node.rewards + discount * node.rave_rewards) /
                   (visits + discount * node.rave_visits) +
               (node.bias + curiosity) / std::sqrt(1 + visits);
    }

    [[nodiscard]] int most_promising_child(const Node& parent) const {
        const float curiosity =
            policy_.exploration * std::sqrt(std::log(static_cast<float>(parent.visits + 1)));
        int best = parent.first_child;
        float best_promise = promise(nodes_[best], curiosity);
        for (int child = best + 1; child < parent.first_child + parent.child_count; ++child) {
            const float value = promise(nodes_[child], curiosity);
            if (value <= best_promise) continue;
            best = child;
            best_promise = value;
        }
        return best;
    }

    /// Plays down to a leaf. trace_[n] then leads from path_[n] to path_[n + 1].
    void descend(Game& game) {
        trace_.clear();
        path_.assign(1, root);
        while (nodes_[path_.back()].child_count > 0) {
            const int child = most_promising_child(nodes_[path_.back()]);
            const Node node = nodes_[child];
            const Seat seat = game.mover();
            path_.push_back(child);
            trace_.push_back({node.move, seat});
            game.play(node.move);
            if (node.visits == policy_.ripe_visits && node_count() < policy_.most_nodes) {
                const float own = (node.rewards + even) / static_cast<float>(node.visits + 1);
                expand(child, game.candidates(), game.mover() == seat ? own : 1 - own);
            }
        }
    }

    void learn(double first_seats_reward) {
        const std::array rewards{static_cast<float>(first_seats_reward),
                                 static_cast<float>(1 - first_seats_reward)};
        constexpr std::int8_t nobody = -1;
        // Going backwards, this holds who was first to play each move from here on.
        std::array<std::int8_t, Game::move_limit> first_player;
        first_player.fill(nobody);
        for (auto ply = std::ssize(trace_) - 1; ply >= 0; --ply) {
            const auto [move, seat] = trace_[ply];
            first_player[move] = static_cast<std::int8_t>(seat);
            if (ply + 1 >= std::ssize(path_)) continue;
            ++nodes_[path_[ply + 1]].visits;
            nodes_[path_[ply + 1]].rewards += rewards[seat];
            for (Node& sibling : children(path_[ply])) {
                const float counts = first_player[sibling.move] == seat ? 1 : 0;
                sibling.rave_visits += counts;
                sibling.rave_rewards += counts * rewards[seat];
            }
        }
        ++nodes_[root].visits;
    }

    Game start_;
    TreePolicy policy_;
    std::vector<Node> nodes_;
    std::vector<int> path_;
    Trace trace_;
};

}  // namespace parlour::search

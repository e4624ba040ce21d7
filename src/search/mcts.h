#pragma once

#include <array>
#include <concepts>

#include "search/rave_tree.h"

namespace parlour::search {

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

/// Monte-Carlo tree search. All threads share one tree.
template <Simulated Game>
class MonteCarlo {
public:
    /// There must be at least one first move. The tree stops growing at `bytes`.
    MonteCarlo(const Game& start, const Candidates& first_moves, std::size_t bytes,
               TreePolicy policy = {})
        : start_(start), tree_(first_moves, bytes, policy) {}

    /// Starts from what `earlier` has learnt, if `moves` lead from its position to this one.
    void inherit(const MonteCarlo& earlier, std::span<const int> moves, Thinking& thinking) {
        tree_.inherit(earlier.tree_, moves, thinking);
    }

    /// Adds `playouts` simulated games on each thread, or as many as the budget allows, and gives
    /// their total. A move costs one node.
    std::int64_t run(int playouts, Thinking& thinking) {
        std::atomic<std::int64_t> total = 0;
        thinking.together([&](Thinking& own, int /*number*/) {
            Descent descent;
            int done = 0;
            for (; done < playouts && own.spend(descent.trace.size() + 1); ++done) {
                Game game = start_;
                descend(game, descent);
                learn(descent, game.play_out(own.random(), descent.trace));
            }
            total += done;
        });
        return total;
    }

    /// The best move first. Before any playout, that is the one with the highest bias.
    [[nodiscard]] std::vector<Verdict> verdicts() const { return tree_.verdicts(); }
    [[nodiscard]] std::size_t bytes_used() const { return tree_.bytes_used(); }

private:
    /// trace[n] leads from path[n] to path[n + 1], and goes on where the path ends.
    struct Descent {
        std::vector<RaveTree::Node*> path;
        Trace trace;
    };

    void descend(Game& game, Descent& descent) {
        descent.trace.clear();
        descent.path.assign(1, &tree_.root());
        tree_.root().visits.add(1);
        while (RaveTree::Node* node = tree_.visit_child(*descent.path.back())) {
            const Seat seat = game.mover();
            descent.path.push_back(node);
            descent.trace.push_back({node->move, seat});
            game.play(node->move);
            if (tree_.claim(*node)) tree_.expand(*node, game.candidates(), game.mover() == seat);
        }
    }

    void learn(const Descent& descent, double first_seats_reward) {
        const std::array rewards{static_cast<float>(first_seats_reward),
                                 static_cast<float>(1 - first_seats_reward)};
        constexpr std::int8_t nobody = -1;
        // Going backwards, this holds who was first to play each move from here on.
        std::array<std::int8_t, Game::move_limit> first_player;
        first_player.fill(nobody);
        for (auto ply = std::ssize(descent.trace) - 1; ply >= 0; --ply) {
            const auto [move, seat] = descent.trace[ply];
            first_player[move] = static_cast<std::int8_t>(seat);
            if (ply + 1 >= std::ssize(descent.path)) continue;
            descent.path[ply + 1]->rewards.add(rewards[seat]);
            tree_.learn_from_later_moves(*descent.path[ply], seat, rewards[seat], first_player);
        }
    }

    Game start_;
    RaveTree tree_;
};

}  // namespace parlour::search

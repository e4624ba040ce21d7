#pragma once

#include <cmath>

#include "search/alpha_beta.h"

namespace parlour::search {

/// One thing that chance may bring. Its probability is its share of all the weights.
template <class Event>
struct Chance {
    Event event;
    int weight;
};

/// A Searchable board on which a move may be followed by chance.
template <class B>
concept Chancy = Searchable<B> && requires(B board, const B& fixed, B::Move move, B::Event event) {
    // Asked just after make(move). Likeliest first, and empty if the move leaves nothing to chance.
    { *fixed.chances_after(move).begin() } -> std::convertible_to<Chance<typename B::Event>>;
    board.apply(event);
    board.revert(event);
};

/// How a game is expected to end, from -certainty to certainty. Unlike Values, these can be
/// averaged: as a Value, one chance in a hundred of a win would outweigh a clear lead.
using Expectation = int;
inline constexpr Expectation certainty = 20'000;
/// The lead that is taken to win three games in four.
inline constexpr Value three_to_one = 300;

[[nodiscard]] inline Expectation expectation_of(Value value) {
    if (!is_decided(value)) return value * certainty / (std::abs(value) + three_to_one);
    return value > 0 ? value - win + certainty : value + win - certainty;
}

/// The inverse, up to rounding.
[[nodiscard]] inline Value value_of(Expectation expected) {
    const int doubt = certainty - std::abs(expected);
    if (std::abs(expected) <= expectation_of(max_estimate)) return expected * three_to_one / doubt;
    return expected > 0 ? win - doubt : doubt - win;
}

/// An event that is less likely than one in this many is searched a turn less deep.
inline constexpr int long_odds = 4;

/// Iteratively deepened alpha-beta that takes the mean over chance, and leaves off a mean once the
/// remaining events cannot bring it into the window (Ballard's Star1, 1983).
template <Chancy Board>
class Expectimax {
public:
    using Move = Board::Move;

    Expectimax(Board& board, Thinking& thinking, TranspositionTable<Move>& table)
        : board_(board), thinking_(thinking), table_(table) {}

    /// As AlphaBeta::best().
    Line<Move> best(std::vector<Rated<Move>> candidates, Depths depths) {
        Line<Move> line{.move = candidates.front().move};
        while (line.depth < depths.most && !is_decided(line.value)) {
            unstoppable_ = line.depth < depths.sure;
            improve(line, candidates);
            if (stopped()) break;
            ++line.depth;
        }
        return line;
    }

private:
    struct Window {
        Expectation alpha = -certainty;
        Expectation beta = certainty;
    };
    struct Node {
        int depth;
        int ply = 0;
    };

    [[nodiscard]] bool stopped() const { return !unstoppable_ && thinking_.exhausted(); }

    /// Searches one turn deeper than `line`, and brings each new best candidate to the front.
    void improve(Line<Move>& line, std::vector<Rated<Move>>& candidates) {
        for (auto next = candidates.begin(); next != candidates.end(); ++next) {
            const bool first = next == candidates.begin();
            const Expectation to_beat =
                first ? -certainty : expectation_of(with_bonus(line.value, -next->value));
            const Expectation expected = after(next->move, {line.depth + 1}, {to_beat});
            if (stopped()) return;
            const Value value = with_bonus(value_of(expected), next->value);
            if (!first && (expected <= to_beat || value <= line.value)) continue;
            line.move = next->move;
            line.value = value;
            std::rotate(candidates.begin(), next, next + 1);
        }
    }

    Expectation after(Move move, Node node, Window window, bool forced = false) {
        const Seat mover = board_.mover();
        const auto undo = board_.make(move);
        const bool free = forced || board_.mover() == mover;
        const Node next{free ? node.depth : node.depth - 1, node.ply + 1};
        const auto chances = board_.chances_after(move);
        const Expectation expected = std::empty(chances) ? search_for(mover, next, window)
                                                         : mean(chances, mover, next, window);
        board_.unmake(move, undo);
        return expected;
    }

    template <class Chances>
    Expectation mean(const Chances& chances, Seat seat, Node node, Window window) {
        double total = 0;
        for (const auto& chance : chances) total += chance.weight;
        double sum = 0;
        double unseen = total;
        for (const auto& [event, weight] : chances) {
            unseen -= weight;
            // Beyond these, the mean misses the window whatever the unseen events bring.
            const double low = (window.alpha * total - sum - unseen * certainty) / weight;
            const double high = (window.beta * total - sum + unseen * certainty) / weight;
            const int depth = weight * long_odds < total ? node.depth - 1 : node.depth;
            board_.apply(event);
            const Expectation expected = search_for(seat, {depth, node.ply}, covering(low, high));
            board_.revert(event);
            if (stopped() || expected <= low) return window.alpha;
            if (expected >= high) return window.beta;
            sum += static_cast<double>(weight) * expected;
        }
        return static_cast<Expectation>(sum / total);
    }

    static Window covering(double low, double high) {
        return {static_cast<Expectation>(std::floor(std::max<double>(low, -certainty))),
                static_cast<Expectation>(std::ceil(std::min<double>(high, certainty)))};
    }

    Expectation search_for(Seat seat, Node node, Window window) {
        if (board_.mover() == seat) return search(node, window);
        return -search(node, {-window.beta, -window.alpha});
    }

    Expectation search(Node node, Window window) {
        if (stopped()) return 0;
        thinking_.spend();
        if (const auto result = board_.result()) return expectation_of(delayed(*result, node.ply));
        if (node.ply >= max_plies || (node.depth <= 0 && board_.is_quiet())) {
            return expectation_of(board_.evaluate());
        }
        node.depth = std::max(node.depth, 0);

        const auto known = table_.find(board_.hash());
        if (known && known->settles(node.depth, node.ply, window.alpha, window.beta)) {
            return known->value;
        }
        auto moves = board_.moves();
        if (known) try_first(moves, std::ranges::find(moves, known->best));

        Rated<Move> found{*moves.begin(), -certainty};
        for (const Move move : moves) {
            const Window rest{std::max(window.alpha, found.value), window.beta};
            const Expectation expected = after(move, node, rest, std::size(moves) == 1);
            if (stopped()) return 0;
            if (expected > found.value) found = {move, expected};
            if (expected >= window.beta) break;
        }
        const Bound bound = found.value >= window.beta   ? Bound::at_least
                            : found.value > window.alpha ? Bound::exact
                                                         : Bound::at_most;
        table_.store(board_.hash(), found.move, found.value, bound, node.depth, node.ply);
        return found.value;
    }

    Board& board_;
    Thinking& thinking_;
    TranspositionTable<Move>& table_;
    bool unstoppable_ = false;
};

}  // namespace parlour::search

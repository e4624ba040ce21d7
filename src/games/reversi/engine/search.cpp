#include "games/reversi/engine/search.h"

namespace parlour::reversi::engine {
namespace {

/// With fewer empty cells, guessing costs about as much as knowing.
constexpr int fewest_empties_to_guess = 10;
// Smaller searches are over too soon to be worth sharing between threads.
constexpr int least_shared_depth = 4;
constexpr int fewest_shared_empties = 11;

}  // namespace

Score Search::value(Node node) {
    if (node.reaches_end()) {
        if (node.empties <= kernel_empties) return finish(node);
        if (node.empties < fewest_empties_to_guess) node.depth = node.empties + full_care;
    } else if (node.depth <= kernel_depth) {
        return counted(
            kernels_.look_ahead(weights_, node.board, node.depth, node.alpha, node.beta));
    }
    thinking_.spend();
    const std::uint64_t hash = node.board.hash();
    const Finding known = table_.find(hash);
    if (const auto score = known.answer_to(node)) return *score;
    return is_shared(node) ? search_shared(node, hash, known) : search(node, hash, known);
}

Score Search::scout(const Node& node, Bitboard next, Score alpha) {
    const Score score = -value(node.child(next, alpha, alpha + 1));
    if (score <= alpha || score >= node.beta) return score;
    return -value(node.child(next, alpha, node.beta));
}

Score Search::counted(Probe probe) {
    thinking_.spend(probe.nodes);
    return probe.score;
}

/// The kernel knows only windows of one, so a wider one is climbed in steps.
Score Search::finish(const Node& node) {
    Score score = counted(kernels_.finish(node.board, node.alpha));
    for (Score floor = node.alpha; score > floor && score < node.beta;) {
        floor = score;
        score = std::max(floor, counted(kernels_.finish(node.board, floor)));
    }
    return score;
}

bool Search::is_shared(const Node& node) const {
    if (alone_) return false;
    return node.reaches_end() ? node.empties >= fewest_shared_empties
                              : node.depth >= least_shared_depth;
}

Score Search::search_shared(const Node& node, std::uint64_t hash, Finding known) {
    check_if_overtaken();
    const Shared here{node, hash, path_};
    path_ = &here;
    table_.claims().add(hash);
    const Score score = search(node, hash, known);
    table_.claims().remove(hash);
    path_ = here.parent;
    if (overtaken_ != &here) return score;
    overtaken_ = nullptr;
    return overtaken_score_;
}

void Search::check_if_overtaken() {
    if (stopped()) return;
    for (const Shared* shared = path_; shared != nullptr; shared = shared->parent) {
        // A thread that leaves a node removes the claim on it.
        if (table_.claims().has(shared->hash)) continue;
        if (const auto score = table_.find(shared->hash).answer_to(shared->node)) {
            overtaken_ = shared;
            overtaken_score_ = *score;
        } else {
            table_.claims().add(shared->hash);
        }
    }
}

Score Search::search(const Node& node, std::uint64_t hash, Finding known) {
    if (stopped()) return 0;
    if (const auto score = shortcut(node)) return *score;

    Children children;
    kernels_.expand(node.board, children);
    if (children.empty()) {
        const bool over = kernels_.moves(node.board.passed()) == 0;
        return over ? node.board.final_score() : -value(node.passed());
    }
    if (const auto score = known_refutation(node, children)) return *score;
    // The move that a shallow search likes is seldom the quickest to prove.
    const bool trusted = !node.reaches_end() || known.depth >= node.empties;
    return try_moves(node, hash, children, trusted ? known.move : no_square);
}

Score Search::try_moves(const Node& node, std::uint64_t hash, Children& children, Square hint) {
    const int count = children.size();
    // The hint often settles the matter, so the rest are sorted only once it has failed.
    Child* const hinted = std::ranges::find(children, hint, &Child::move);
    const int unsorted = hinted == children.end() ? 0 : 1;
    if (unsorted == 1) std::swap(children[0], *hinted);

    Score best = -beyond_any_score;
    Square best_move = no_square;
    for (int index = 0; index < children.size() && best < node.beta; ++index) {
        if (index == unsorted) sort(node, {children.begin() + index, children.end()});
        const Child& child = children[index];
        if (index > 0 && index < count && is_shared(node) && table_.claims().has(child.hash)) {
            children.push_back(child);
            continue;
        }
        const Score score = index == 0 ? -value(node.child(child.board, node.alpha, node.beta))
                                       : scout(node, child.board, std::max(node.alpha, best));
        if (stopped()) return 0;
        if (score > best) {
            best = score;
            best_move = child.move;
        }
    }
    table_.store(hash, Finding::of(node, best, best_move));
    return best;
}

}  // namespace parlour::reversi::engine

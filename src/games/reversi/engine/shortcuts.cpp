// How Search spares itself work: by cutting a node off, or by trying the right move first.

#include "games/reversi/engine/search.h"

namespace parlour::reversi::engine {
namespace {

/// How many standard errors, in tenths, a shallow search must clear at each level of care.
constexpr std::array<int, full_care> tenths_of_errors{8, 22};

/// Nearer to the end, the replies alone sort the moves well enough.
constexpr int fewest_empties_to_estimate = 11;
/// Moves that are this far outside the window need not be told apart.
constexpr Score sorting_margin = 10 * disc;

/// The depth of the search that stands in for this one. It ends on the same side's move.
int probing_depth(const Node& node) {
    const int moves_for_two = node.reaches_end() ? 8 : 6;
    return node.horizon() / moves_for_two * 2 + node.horizon() % 2;
}

/// The standard error of a search of `depth` as a forecast of the node's own: straight lines
/// through what was measured on positions from self-play.
Score standard_error(const Node& node, int depth) {
    if (node.reaches_end()) return std::max(62 - 3 * depth, 28);
    return 36 - 2 * node.empties / 5 + 2 * (node.depth - depth) - depth;
}

/// How deep to search each move in order to sort them: one more for three of the node's own.
int sorting_depth(const Node& node) {
    const int deepest_without = node.reaches_end() ? 18 : 7;
    return std::max(node.horizon() - deepest_without + 2, 0) / 3;
}

/// What leaving one more reply weighs against the estimate. A proof wants a narrow tree.
Score reply_cost(const Node& node) {
    if (!node.reaches_end()) return disc / 2;
    return sorting_depth(node) == 0 ? 3 * disc : 3 * disc / 2;
}

/// The least final score that is at least `score`.
Score margin_from(Score score) {
    return (score + margin_step - 1) & -margin_step;
}

}  // namespace

std::optional<Score> Search::shortcut(const Node& node) {
    if (node.reaches_end() && may_be_out_of_reach(node.board, node.alpha, node.empties)) {
        if (const Score most = kernels_.ceiling(node.board); most <= node.alpha) return most;
    }
    if (node.care() == full_care || node.beta > node.alpha + 1) return std::nullopt;
    return probable_cut(node);
}

/// Believes a shallow search that lands far outside the window (ProbCut: Buro, 1995).
std::optional<Score> Search::probable_cut(const Node& node) {
    const int depth = probing_depth(node);
    const Score doubt = standard_error(node, depth) * tenths_of_errors[node.care()] / 10;
    const auto probe = [&](int probe_depth, Score alpha) {
        return value({node.board, node.empties, probe_depth, alpha, alpha + 1});
    };
    // The evaluation tells which side is worth a probe.
    if (probe(0, node.alpha) > node.alpha) {
        const Score bar = node.beta + doubt;
        if (bar >= wipe_out || probe(depth, bar - 1) < bar) return std::nullopt;
        return node.reaches_end() ? margin_from(node.beta) : node.beta;
    }
    const Score bar = node.alpha - doubt;
    if (bar <= -wipe_out || probe(depth, bar) > bar) return std::nullopt;
    return node.reaches_end() ? -margin_from(-node.alpha) : node.alpha;
}

/// Looks for a move that the table already knows to be good enough.
std::optional<Score> Search::known_refutation(const Node& node, const Children& children) const {
    const int unstored = node.reaches_end() ? kernel_empties : kernel_depth;
    if (node.horizon() - 1 <= unstored) return std::nullopt;
    for (const Child& child : children) table_.prefetch(child.hash);
    for (const Child& child : children) {
        const Finding known = table_.find(child.hash);
        if (known.depth >= node.depth - 1 && -known.upper >= node.beta) return -known.upper;
    }
    return std::nullopt;
}

void Search::sort(const Node& node, std::span<Child> children) {
    if (children.size() < 2) return;
    const int depth = sorting_depth(node);
    for (Child& child : children) {
        child.rank *= reply_cost(node);
        if (depth == 0) continue;
        child.rank += value({child.board, node.empties - 1, depth, -node.beta - sorting_margin,
                             -node.alpha + sorting_margin});
    }
    if (depth == 0 && (!node.reaches_end() || node.empties >= fewest_empties_to_estimate)) {
        kernels_.rank_by_estimate(weights_, node.board, children);
        thinking_.spend(children.size());
    }
    // The move breaks ties, so that every standard library sorts alike.
    std::ranges::sort(children, {},
                      [](const Child& child) { return child.rank * area + child.move; });
}

}  // namespace parlour::reversi::engine

#include "games/reversi/engine/analysis.h"

#include <cmath>
#include <stdexcept>
#include <vector>

#include "games/assets.h"
#include "games/reversi/engine/search.h"

namespace parlour::reversi::engine {
namespace {

/// A search that stops fewer moves short of the end costs as much as one that goes there.
constexpr int shortest_gap = 12;
/// Searches to the end that prune are a help only to a longer one than this.
constexpr int most_empties_at_once = 15;

struct Candidate {
    Square move;
    Bitboard board;
    Score bonus;
};

/// One thread's way through the depths. The best move so far is always the first candidate.
class Deepening {
public:
    Deepening(Bitboard board, std::vector<Candidate> candidates, Search search, Thinking& thinking)
        : board_(board), candidates_(std::move(candidates)), search_(search), thinking_(thinking) {}

    Verdict run(const Reach& reach) {
        Verdict verdict;
        for (int depth = 0; (depth = depth_after(depth, reach)) > verdict.depth;) {
            const auto score = score_near(verdict, depth);
            if (!score) break;
            verdict = {.score = *score, .depth = depth, .exact = depth == empties_ + full_care};
            if (depth >= empties_) {
                thinking_.report_progress(say("the score is probably {0}, after {1}", *score / disc,
                                              cell_name(cell_of(candidates_.front().move))));
            }
        }
        verdict.move = candidates_.front().move;
        return verdict;
    }

private:
    /// The same depth again if there is no more to do.
    [[nodiscard]] int depth_after(int depth, const Reach& reach) const {
        const int deeper = depth + (depth < 3 * kernel_depth ? kernel_depth : 1);
        if (empties_ > reach.exact_empties) return std::min({deeper, reach.depth, empties_ - 1});
        if (empties_ > kernel_depth && (depth == 0 || deeper <= empties_ - shortest_gap)) {
            return deeper;
        }
        const int certain = empties_ + full_care;
        return empties_ <= most_empties_at_once ? certain
                                                : std::clamp(depth + 1, empties_, certain);
    }

    /// Searches a narrow window round the last score, and moves it until the new one is inside.
    std::optional<Score> score_near(const Verdict& last, int depth) {
        const bool to_end = depth >= empties_;
        Score centre = to_end ? (last.score + disc) & -margin_step : last.score;
        Score radius = to_end ? disc : 2 * disc;
        if (last.depth == 0) radius = beyond_any_score;
        Node root{board_, empties_, depth, centre - radius, centre + radius};
        for (;; radius += to_end ? 0 : radius) {
            const auto score = best_score(root);
            if (!score || (*score > root.alpha && *score < root.beta)) return score;
            root.alpha = *score - radius;
            root.beta = *score + radius;
        }
    }

    /// Empty if the budget ends. A move that has by then proved better is still put first.
    std::optional<Score> best_score(const Node& root) {
        Score best = -beyond_any_score;
        for (auto at = candidates_.begin(); at != candidates_.end() && best < root.beta; ++at) {
            const Score bonus = root.reaches_end() ? 0 : at->bonus;
            const Score alpha = std::max(root.alpha, best);
            const Node node{board_, empties_, root.depth, alpha - bonus, root.beta - bonus};
            const Score score =
                bonus + (at == candidates_.begin()
                             ? -search_.value(node.child(at->board, node.alpha, node.beta))
                             : search_.scout(node, at->board, node.alpha));
            if (root.horizon() > kernel_depth && thinking_.exhausted()) return std::nullopt;
            best = std::max(best, score);
            if (score > alpha) std::rotate(candidates_.begin(), at, at + 1);
        }
        return best;
    }

    Bitboard board_;
    int empties_ = board_.empty_count();
    std::vector<Candidate> candidates_;
    Search search_;
    Thinking& thinking_;
};

/// Likeliest first.
std::vector<Candidate> candidates_of(Bitboard board, const Weights& weights, Score noise,
                                     Random& random) {
    Children children;
    kernels().expand(board, children);
    kernels().rank_by_estimate(weights, board, children);
    std::ranges::stable_sort(children, {}, &Child::rank);
    std::vector<Candidate> candidates;
    for (const Child& child : children) {
        // No noise may hide a move that takes the last disc.
        if (child.board.own == 0) return {{child.move, child.board, 0}};
        candidates.push_back({child.move, child.board, random.between(0, noise)});
    }
    return candidates;
}

/// Clearing memory takes time, so a table is no larger than the search can fill.
std::size_t table_bytes(int empties, const Reach& reach, const Thinking& thinking) {
    constexpr double bytes_a_millisecond = 40'000;
    constexpr double bytes_for_no_depth = 16;
    constexpr double least_bytes = 1 << 14;
    const Budget& budget = thinking.budget();
    const int depth = empties <= reach.exact_empties ? empties : reach.depth;
    const double for_depth = std::ldexp(bytes_for_no_depth, depth);
    // Levels that are bounded by work must not depend on the time.
    const double for_time =
        thinking.level() < highest_level
            ? for_depth
            : bytes_a_millisecond * thinking.threads() * static_cast<double>(budget.time.count());
    const double wanted = std::max(std::min(for_depth, for_time), least_bytes);
    return static_cast<std::size_t>(std::min(wanted, static_cast<double>(budget.memory)));
}

}  // namespace

Verdict analyse(Bitboard board, const Reach& reach, const Weights& weights, SharedTable& table,
                Thinking& thinking) {
    const auto candidates = candidates_of(board, weights, reach.noise, thinking.random());
    Verdict verdict;
    thinking.together([&](Thinking& own, int number) {
        const Verdict found =
            Deepening(board, candidates, Search(weights, table, own), own).run(reach);
        if (number == 0) verdict = found;
    });
    return verdict;
}

Verdict analyse(Bitboard board, const Reach& reach, Thinking& thinking) {
    SharedTable table(table_bytes(board.empty_count(), reach, thinking));
    return analyse(board, reach, built_in_weights(), table, thinking);
}

const Weights& built_in_weights() {
    static const std::string_view bytes = find_asset("reversi/engine/weights.bin");
    if (bytes.size() != sizeof(Weights)) {
        throw std::logic_error("reversi's weights do not fit its patterns: train them again");
    }
    return *reinterpret_cast<const Weights*>(bytes.data());
}

}  // namespace parlour::reversi::engine

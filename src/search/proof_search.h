#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "search/proof_table.h"

/// What exact solvers share. A solver asks one question at a time, whether a score reaches a goal,
/// and brings the moves. This brings the table, the threads and the stopping.
namespace parlour::search {

/// The positions that threads are at work on. A claim is only advice, so losing one does no harm.
class Claims {
public:
    [[nodiscard]] bool has(Key key) const {
        return keys_[key % keys_.size()].load(std::memory_order_relaxed) == key;
    }
    void add(Key key) { keys_[key % keys_.size()].store(key, std::memory_order_relaxed); }
    void remove(Key key) { keys_[key % keys_.size()].store(0, std::memory_order_relaxed); }

private:
    std::array<std::atomic<Key>, 4096> keys_{};
};

/// One thread's part in a question. All threads search the same tree, and share it out by putting
/// off the moves that another has claimed (ABDADA: Weill, 1996).
class ProofSearch {
public:
    /// `claims` is null for a thread that works alone. `go_on` is told of each batch of nodes.
    ProofSearch(ProofTable& table, Claims* claims, std::function<bool(std::uint64_t)> go_on)
        : table_(table), claims_(claims), go_on_(std::move(go_on)) {}

    [[nodiscard]] const ProofTable& table() const { return table_; }
    [[nodiscard]] bool is_shared() const { return claims_ != nullptr; }
    [[nodiscard]] bool is_claimed(Key key) const { return is_shared() && claims_->has(key); }
    /// While it is, scores mean nothing, and the solver should return.
    [[nodiscard]] bool is_giving_up() const { return return_to_ != nowhere; }
    [[nodiscard]] std::uint64_t nodes_untold() const { return nodes_ % batch; }

    /// A lower bound on a position's score that reaches `goal`, or else an upper bound that does
    /// not: from the table, or else from `explore`. Only a big search is worth a claim.
    template <class Explore>
    int settle(Key key, int goal, bool is_big, Explore explore) {
        const bool claimed = is_big && is_shared();
        while (true) {
            if (const Bounds known = table_.find(key); known.settle(goal)) {
                return known.towards(goal);
            }
            if (claimed) enter(key, goal);
            const std::uint64_t nodes_before = nodes_;
            if (++nodes_ % batch == 0) look_up();
            const int score = explore();
            if (claimed && leave()) continue;
            if (!is_giving_up()) table_.store(key, score, goal, nodes_ - nodes_before);
            return score;
        }
    }

private:
    static constexpr std::uint64_t batch = 256;
    static constexpr int nowhere = std::numeric_limits<int>::max();
    static constexpr int outside = -1;

    struct Step {
        Key key;
        int goal;
    };

    void enter(Key key, int goal);
    /// Whether this is the step that another thread has settled.
    bool leave();
    void look_up();

    ProofTable& table_;
    Claims* claims_;
    std::function<bool(std::uint64_t)> go_on_;
    std::uint64_t nodes_ = 0;
    std::vector<Step> path_;  ///< This thread's claims, from the root down.
    int return_to_ = nowhere;
};

/// The answer to a question: a lower bound that reaches the goal, with the move that makes sure of
/// it, or else an upper bound that does not.
struct Finding {
    int score = -beyond_any_score;
    int move = 0;
};

/// Runs `explore` on the thinking's threads until one has the answer. Gives nothing if the thinking
/// is stopped first, or Thinking::elapsed() reaches `deadline`.
[[nodiscard]] std::optional<Finding> ask(const std::function<Finding(ProofSearch&)>& explore,
                                         ProofTable& table, Thinking& thinking, Duration deadline);

}  // namespace parlour::search

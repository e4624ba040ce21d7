#include "games/dots_and_boxes/engine/solver.h"

#include "games/dots_and_boxes/engine/taking_web.h"
#include "search/proof_search.h"

namespace parlour::dots_and_boxes {
namespace {

using search::Bounds;
using search::Finding;

/// With fewer moves, a search is over too soon to be worth sharing between threads.
constexpr int fewest_moves_to_share = 8;

/// A move, and where it leads.
struct Branch {
    String string;
    search::Key key = 0;
    int gain = 0;  ///< The boxes that the mover takes at once, less those that it gives.
    bool moves_again = false;

    /// What the seat that moves next must reach, or fall short of, for the move to reach `goal`.
    [[nodiscard]] int goal_after(int goal) const {
        return moves_again ? goal - gain : 1 - goal + gain;
    }
    [[nodiscard]] int margin_from(int next) const { return gain + (moves_again ? next : -next); }
};
using Branches = FixedList<Branch, most_choices>;

/// The two outer sides of a corner box are as good as each other.
bool are_twins(const Web& web, String one, String other) {
    return std::minmax(web.ends(one)[0], web.ends(one)[1]) ==
           std::minmax(web.ends(other)[0], web.ends(other)[1]);
}

/// The safe lines, then one way to give away each chain, the shortest first. No other line is
/// better. This is kept out of the recursion's frames, because a list of chains is large.
[[gnu::noinline]] void list_moves(const Web& web, Branches& branches) {
    for (String string = 0; string < web.string_count(); ++string) {
        const auto is_twin = [&](const Branch& other) {
            return are_twins(web, string, other.string);
        };
        if (web.is_safe(string) && std::ranges::none_of(branches, is_twin)) {
            branches.push_back({string});
        }
    }
    Chains chains;
    web.list_chains(chains);
    std::ranges::sort(chains, {}, &Chain::rank);
    for (const Chain& chain : chains) branches.push_back({chain.opening});
}

/// One thread's search for whether the mover's margin in the boxes that are left reaches a goal.
class Prover {
public:
    Prover(const Web& web, search::ProofSearch& search)
        : play_(web, 0), boxes_(web.coins_left()), search_(search) {}

    Finding explore(int goal) {
        Finding best;
        Branches open;
        for (Branch& branch : moves()) {
            const Bounds known = look_ahead(branch);
            const int next_goal = branch.goal_after(goal);
            if (!known.settle(next_goal)) {
                open.push_back(branch);
                continue;
            }
            note(branch, known.towards(next_goal), best);
            if (best.score >= goal) return best;
        }
        const bool is_big = open.size() >= fewest_moves_to_share;
        for (Branch& branch : open) {
            if (best.score >= goal || search_.is_giving_up()) break;
            // All threads search the first move, since it often makes the others needless.
            if (is_big && &branch != open.begin()) bring_unclaimed(&branch, open.end());
            note(branch, follow(branch, branch.goal_after(goal), is_big), best);
        }
        return best;
    }

private:
    static void note(const Branch& branch, int next, Finding& best) {
        if (branch.margin_from(next) > best.score) best = {branch.margin_from(next), branch.string};
    }

    [[nodiscard]] Branches moves() const {
        Branches branches;
        if (const auto& choice = play_.now().choice) {
            branches.push_back({choice->first});
            branches.push_back({play_.web().double_deal(*choice)});
        } else {
            list_moves(play_.web(), branches);
        }
        return branches;
    }

    /// Fills the branch in, and tells what is known of the next seat's margin.
    Bounds look_ahead(Branch& branch) {
        const TakingWeb::Standing before = play_.play(branch.string);
        const TakingWeb::Standing& now = play_.now();
        branch.key = now.cut_hash;
        branch.moves_again = now.mover == before.mover;
        branch.gain = (branch.moves_again ? now.lead : -now.lead) - before.lead;
        const int left = boxes_ - now.taken;
        // Taking a chain's last boxes and leaving them have opposite margins, so one is no loss.
        const int least = now.choice ? 0 : -left;
        play_.take_back(before);
        const Bounds stored = search_.table().find(branch.key);
        return {std::max(stored.least, least), std::min(stored.most, left)};
    }

    void bring_unclaimed(Branch* first, Branch* end) const {
        const auto is_free = [this](const Branch& branch) {
            return !search_.is_claimed(branch.key);
        };
        if (Branch* found = std::find_if(first, end, is_free); found != end) {
            std::rotate(first, found, found + 1);
        }
    }

    int follow(const Branch& branch, int goal, bool is_big) {
        return search_.settle(branch.key, goal, is_big, [&] {
            const TakingWeb::Standing before = play_.play(branch.string);
            const int margin = explore(goal).score;
            play_.take_back(before);
            return margin;
        });
    }

    TakingWeb play_;
    int boxes_;
    search::ProofSearch& search_;
};

/// The web may have one run, which must be a choice.
std::optional<Proof> prove_quiet(const Web& web, int lead, Thinking& thinking, Duration deadline) {
    const int boxes = web.coins_left();
    search::ProofTable table(thinking.budget().memory);
    // One step below the worst margin, so that some question finds a move.
    Bounds bounds{-boxes - 2, boxes};
    String string = 0;
    while (!bounds.is_exact()) {
        thinking.report_progress(say("the score is from {0} to {1}",
                                     lead + std::max(bounds.least, -boxes), lead + bounds.most));
        // Margins are odd or even as the boxes are, and most are small.
        const int goal = std::clamp(boxes % 2, bounds.least + 2, bounds.most);
        const auto explore = [&](search::ProofSearch& search) {
            return Prover(web, search).explore(goal);
        };
        const auto finding = search::ask(explore, table, thinking, deadline);
        if (!finding) return std::nullopt;
        const int odd = std::abs(finding->score + boxes) % 2;
        bounds.learn(finding->score + (finding->score >= goal ? odd : -odd), goal);
        if (finding->score >= goal) string = finding->move;
    }
    return Proof{lead + bounds.least, string};
}

}  // namespace

int choices_in(Web web) {
    for (auto runs = web.runs(); !runs.empty(); runs = web.runs()) web.cut(runs.front().first);
    Chains chains;
    web.list_chains(chains);
    return static_cast<int>(web.safe_strings().size()) + chains.size();
}

std::optional<Proof> prove(Web web, int lead, Thinking& thinking, Duration deadline) {
    const std::optional<String> first_box = free_box(web.runs());
    while (const auto box = free_box(web.runs())) lead += web.cut(*box);
    if (web.strings_left() == 0) return Proof{lead, first_box.value()};
    std::optional<Proof> proof = prove_quiet(web, lead, thinking, deadline);
    if (proof && first_box) proof->string = *first_box;
    return proof;
}

std::optional<Solution> solve(const Observation& seen, Thinking& thinking) {
    const auto& position = seen.as<Position>();
    const Seat seat = position.to_move().first();
    const std::vector<Line> lines = position.legal_actions(seat);
    const Web web(position, lines);
    if (const int choices = choices_in(web); choices > most_choices) {
        throw Error(
            say("{0} lines are too many to solve; the most is {1}, with all the lines of a "
                "chain counted as one",
                choices, most_choices));
    }
    const int lead = position.boxes_of(seat) - position.boxes_of(opponent(seat));
    const auto proof = prove(web, lead, thinking);
    if (!proof) return std::nullopt;
    using Result = Solution::Result;
    const Result result = proof->margin > 0   ? Result::win
                          : proof->margin < 0 ? Result::loss
                                              : Result::draw;
    return Solution{result, proof->margin, Position::notation(lines[proof->string])};
}

}  // namespace parlour::dots_and_boxes

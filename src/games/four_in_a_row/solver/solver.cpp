#include "games/four_in_a_row/solver/solver.h"

#include "games/four_in_a_row/solver/survey.h"

namespace parlour::four_in_a_row {
namespace {

using search::Bounds;
using search::Finding;

/// Ends that are at most so many moves of each seat away are looked for first.
constexpr int near_moves = 4;
/// Nearer the end, a search is over too soon to be worth sharing between threads.
constexpr int fewest_empties_to_share = 20;

/// One thread's search for whether a score can be reached.
template <class Bits>
class Prover {
public:
    Prover(const BitRack<Bits>& rack, search::ProofSearch& search)
        : rack_(rack), search_(search), surveyor_(surveyor_for(rack)) {}

    /// The mover must have a safe move, and no win at once.
    Finding explore(const BitPosition<Bits>& position, Score goal) {
        Survey<Bits> survey;
        surveyor_(rack_, search_.table(), position, goal, survey);
        Finding best = survey.best;
        const bool is_big = position.empties > fewest_empties_to_share;
        for (Branch<Bits>& branch : survey.open) {
            if (best.score >= goal || search_.is_giving_up()) break;
            // All threads search the likeliest move, since it usually makes the others needless.
            const bool may_put_off = is_big && &branch != survey.open.begin();
            std::swap(branch, *likeliest(&branch, survey.open.end(), may_put_off));
            const Score score = search_.settle(
                branch.key, goal, is_big, [&] { return -explore(branch.after, 1 - goal).score; });
            if (score > best.score) best = {score, branch.column};
        }
        return best;
    }

private:
    Branch<Bits>* likeliest(Branch<Bits>* first, Branch<Bits>* end, bool may_put_off) const {
        if (!may_put_off || !search_.is_shared()) {
            return std::ranges::max_element(first, end, {}, &Branch<Bits>::rating);
        }
        return std::ranges::max_element(first, end, {}, [this](const Branch<Bits>& branch) {
            return std::pair(!search_.is_claimed(branch.key), branch.rating);
        });
    }

    const BitRack<Bits>& rack_;
    search::ProofSearch& search_;
    Surveyor<Bits> surveyor_;
};

template <class Bits>
Proof at_a_glance(const BitRack<Bits>& rack, const BitPosition<Bits>& position) {
    const auto win_after = [&](int moves) { return score_of_win(position.empties - moves); };
    const Bits moves = rack.playable(position.filled);
    if (const Bits wins = moves & position.own_threats) {
        return {{win_after(0), win_after(0)}, rack.column_of(wins)};
    }
    if (const Bits safe = rack.safe_moves(position.filled, position.their_threats)) {
        return {{-win_after(3), win_after(2)}, rack.column_of(safe)};
    }
    const Bits blocks = moves & position.their_threats;
    return {{-win_after(1), -win_after(1)}, rack.column_of(blocks != 0 ? blocks : moves)};
}

/// The next question to ask. A search for an end that is near is quick, and one for the bare result
/// is the next cheapest, since the pairings settle so much of it.
Score next_goal(Bounds bounds, int empties) {
    for (int moves = 2; moves <= near_moves; ++moves) {
        const Score near = std::max(score_of_win(empties) - moves, 1);
        if (!bounds.settle(near)) return near;
        if (!bounds.settle(1 - near)) return 1 - near;
    }
    if (!bounds.settle(1)) return 1;
    return bounds.least > 0 ? bounds.least + 1 : bounds.most;
}

Message progress_of(Bounds bounds) {
    if (bounds.least > 0) return say("it is a win; looking for the quickest");
    if (bounds.most < 0) return say("it is a loss; looking for the slowest");
    if (bounds.least == 0) return say("it is a win or a draw");
    return bounds.most == 0 ? say("it is a draw or a loss") : say("looking for a win");
}

template <class Bits>
Proof prove_with(const Position& position, Aim aim, search::ProofTable& table, Thinking& thinking) {
    const BitRack<Bits> rack(position.board().size(), position.vertical());
    const BitPosition<Bits> bits = rack.read(position);
    Proof proof = at_a_glance(rack, bits);
    while (!(aim.exact ? proof.bounds.is_exact() : proof.has_result())) {
        thinking.report_progress(progress_of(proof.bounds));
        const Score goal = next_goal(proof.bounds, bits.empties);
        const auto explore = [&](search::ProofSearch& search) {
            return Prover<Bits>(rack, search).explore(bits, goal);
        };
        const auto finding = search::ask(explore, table, thinking, aim.deadline);
        if (!finding) break;
        proof.bounds.learn(finding->score, goal);
        if (finding->score >= goal) proof.column = finding->move;
    }
    return proof;
}

}  // namespace

bool solver_takes(Size size) {
    static_assert(sizeof(WideBits) * CHAR_BIT == most_solver_bits);
    return fits_in<WideBits>(size);
}

int empties_of(const Position& position) {
    return static_cast<int>(std::ranges::count(position.board().marks().values(), Mark::none));
}

Proof prove(const Position& position, Aim aim, search::ProofTable& table, Thinking& thinking) {
    return fits_in<NarrowBits>(position.board().size())
               ? prove_with<NarrowBits>(position, aim, table, thinking)
               : prove_with<WideBits>(position, aim, table, thinking);
}

}  // namespace parlour::four_in_a_row

#include "games/four_in_a_row/solve.h"

#include "games/four_in_a_row/solver/solver.h"

namespace parlour::four_in_a_row {
namespace {

/// Each further cell takes about half as long again, and this many can take hours.
constexpr int most_empties = 50;
/// With more, this much is spent on the chance that the end is near.
constexpr std::uint64_t nodes_for_a_near_end = 500'000;

Solution solution_of(const Proof& proof, int empties) {
    const std::string action = Position::notation(proof.column);
    const Score score = proof.bounds.least;
    if (score == 0) return {Solution::Result::draw, 0, action};
    if (score > 0) return {Solution::Result::win, 2 * (score_of_win(empties) - score) + 1, action};
    return {Solution::Result::loss, -2 * (score_of_win(empties - 1) + score + 1), action};
}

}  // namespace

std::optional<Solution> solve(const Observation& seen, Thinking& thinking) {
    const auto& position = seen.as<Position>();
    const Size size = position.board().size();
    if (!solver_takes(size)) {
        throw Error(
            say("a rack of {0} × {1} is too large to solve: the width times one more than "
                "the height may be at most {2}",
                size.width, size.height, most_solver_bits));
    }
    const int empties = empties_of(position);
    if (empties > most_empties) thinking.limit_nodes(nodes_for_a_near_end);
    search::ProofTable table(thinking.budget().memory);
    const Proof proof = prove(position, {}, table, thinking);
    if (proof.bounds.is_exact()) return solution_of(proof, empties);
    if (empties <= most_empties) return std::nullopt;
    throw Error(
        say("{0} empty cells are too many to solve; the most is {1}, unless the end is near",
            empties, most_empties));
}

}  // namespace parlour::four_in_a_row

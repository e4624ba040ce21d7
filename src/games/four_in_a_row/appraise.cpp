#include "games/four_in_a_row/appraise.h"

#include "games/assets.h"
#include "games/common/coaching/chances.h"
#include "games/four_in_a_row/book.h"
#include "games/four_in_a_row/search_board.h"
#include "games/four_in_a_row/solver/solver.h"

namespace parlour::four_in_a_row {
namespace {

constexpr double scale = 55;

Solution solution_of(int result, std::string action) {
    if (result == 0) return {Solution::Result::draw, 0, std::move(action)};
    return {result > 0 ? Solution::Result::win : Solution::Result::loss, result, std::move(action)};
}

/// One table serves the whole game, so each position builds on the proofs of the later ones.
class GameSolver {
public:
    std::optional<Solution> operator()(const Observation& seen, Thinking& thinking) {
        const auto& position = seen.as<Position>();
        if (const auto entry = look_up(find_asset(book_path), position)) {
            return solution_of(entry->result, Position::notation(entry->column));
        }
        if (!table_) table_ = std::make_shared<search::ProofTable>(thinking.budget().memory);
        const Proof proof = prove(position, {.exact = false}, *table_, thinking);
        if (!proof.has_result()) return std::nullopt;
        // In a lost game, only the whole proof tells which move holds out longest.
        const bool knows_move = proof.result() >= 0 || proof.bounds.is_exact();
        return solution_of(proof.result(), knows_move ? Position::notation(proof.column) : "");
    }

private:
    std::shared_ptr<search::ProofTable> table_;
};

}  // namespace

Appraisal appraise(const Observation& seen, Thinking& thinking) {
    const auto& position = seen.as<Position>();
    const Size size = position.board().size();
    SearchBoard board(position);
    const int empties = empties_of(position);
    const auto line =
        plain_search(board, thinking, {.sure = 1, .most = std::min(empties, search::max_plies)});
    Appraisal appraisal = appraisal_of(line.value, scale, Position::notation(line.move), thinking);
    // The search leaves out some columns of a wider rack.
    appraisal.exact =
        (appraisal.exact || line.depth == empties) && size.width <= Shortlist::capacity;
    return appraisal;
}

ReviewSolver review_solver(const Observation& seen) {
    if (!solver_takes(seen.as<Position>().board().size())) return nullptr;
    return GameSolver();
}

}  // namespace parlour::four_in_a_row

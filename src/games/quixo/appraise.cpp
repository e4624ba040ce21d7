#include "games/quixo/appraise.h"

#include "games/common/coaching/chances.h"
#include "games/quixo/search_board.h"
#include "games/quixo/tablebase.h"

namespace parlour::quixo {
namespace {

constexpr double scale = 135;

/// Builds one tablebase for the whole game, as far as its positions need it.
class GameSolver {
public:
    std::optional<Solution> operator()(const Observation& seen, Thinking& thinking) {
        const Board& board = seen.as<Position>().board();
        if (thinking.budget().memory < Tablebase::memory_for(board.tray())) return std::nullopt;
        if (!tablebase_) tablebase_ = std::make_shared<Tablebase>(board.tray());
        return tablebase_->solve(board, thinking);
    }

private:
    std::shared_ptr<Tablebase> tablebase_;
};

}  // namespace

Appraisal appraise(const Observation& seen, Thinking& thinking) {
    const Board& now = seen.as<Position>().board();
    SearchBoard board(now);
    const auto line = plain_search(board, thinking);
    // The side that moved last in the search has a cube more, which says nothing of the game.
    constexpr search::Value half_a_move = 35;
    const search::Value value =
        search::with_bonus(line.value, line.depth % 2 == 1 ? -half_a_move : half_a_move);
    return appraisal_of(value, scale, Position::notation(board.action_of(line.move)), thinking);
}

ReviewSolver review_solver(const Observation& seen) {
    if (!Tablebase::covers(seen.as<Position>().board())) return nullptr;
    return GameSolver();
}

}  // namespace parlour::quixo

#include "games/reversi/appraise.h"

#include "games/common/coaching/chances.h"
#include "games/reversi/engine/analysis.h"
#include "games/reversi/rules.h"
#include "games/reversi/search_board.h"

namespace parlour::reversi {
namespace {

Appraisal on_standard_board(const Board& board, Thinking& thinking) {
    // Longer endings are left to the solver.
    constexpr int exact_empties = 10;
    const engine::Verdict verdict =
        analyse(engine::bitboard_of(board), {.exact_empties = exact_empties}, thinking);
    std::string action = cell_name(engine::cell_of(verdict.move));
    if (verdict.exact) return proved_appraisal(verdict.score, std::move(action));
    // The same lead is surer with less of the game beyond the search.
    constexpr double discs_a_move = 0.22;
    const double scale_in_discs = discs_a_move * std::max(board.empty_count() - verdict.depth, 3);
    return {chances_with(verdict.score, scale_in_discs * engine::disc), std::move(action)};
}

}  // namespace

Appraisal appraise(const Observation& seen, Thinking& thinking) {
    const Board& board = seen.as<Position>().board();
    if (board.side() == engine::side) return on_standard_board(board, thinking);
    constexpr double scale = 1000;
    SearchBoard searched(board);
    const auto line = plain_search(
        searched, thinking, {.sure = 1, .most = std::min(board.empty_count(), search::max_plies)});
    return appraisal_of(line.value, scale, Position::notation(SearchBoard::cell_of(line.move)),
                        thinking);
}

}  // namespace parlour::reversi
